player-you = أنت
player-computer = الحاسوب
player-one = اللاعب 1
player-two = اللاعب 2
plate-owes = دَين: { $dan }
plate-due = مستحقات: { $dan }

undo = تراجع
redo = إعادة
hint = تلميح
moves = النقلات
skip = تخطي
view-top = من فوق
view-reset = الأصلي
pit-name = الحفرة { $number }
pit-across = الحفرة { $number } في الصف المقابل
pit-right-quan = حفرة الكوان اليمنى
pit-left-quan = حفرة الكوان اليسرى
move-right = { $pit }R
move-left = { $pit }L
sow-right = وزّع إلى اليمين
sow-left = وزّع إلى اليسار

prompt-you = دورك: اختر حفرة من صفك.
prompt-named = { $name }: اختر حفرة.
prompt-direction = والآن اختر اتجاه التوزيع.
prompt-thinking = الحاسوب يفكر…
prompt-pondering = { $name }: لحظة تفكير…
refused-not-your-pit = اختر إحدى الحفر الخمس في جهتك.
refused-empty = هذه الحفرة فارغة. اختر غيرها.
refused-direction = هذه القواعد تسمح بالاتجاه الآخر فقط.

remark-sowing = نوزّع: دان واحد في كل حفرة…
remark-relay = في الحفرة التالية دان: نرفع ونواصل.
remark-gap = حفرة فارغة: نأكل التي بعدها!
remark-captured-dan = { $name }: أكلة من { $dan } دان!
remark-captured-quan =
    { $dan ->
        [0] { $name }: أكلة من { $quan } كوان!
       *[other] { $name }: أكلة من { $quan } كوان و{ $dan } دان!
    }
remark-borrowed = نقترض { $dan } دان لملء الصف الفارغ.
remark-refilled = خمسة من الدان المأكول تملأ الصف الفارغ.
remark-undone = أُلغيت النقلة.
remark-ended = انتهت المباراة. هيا نحسب النقاط!
remark-gathering = تُجمع الأحجار.
remark-repaid = يُسدَّد دَين قدره { $dan } دان.
remark-surrendered = يسلّم الخاسر كل الأحجار التي أكلها.

stop-quan-pit = التالية حفرة كوان، فينتهي الدور.
stop-two-empty = حفرتان فارغتان متتاليتان تنهيان الدور.
stop-protected = حفرة الكوان محمية: فيها أقل من 5 دان.
stop-quan-pit-as-gap = لا يمكنك أكل ما بعد حفرة كوان فارغة.
stop-no-gap = لا حفرة فارغة بعدها، فينتهي الدور.
stop-one-capture = هذه القواعد تسمح بأكلة واحدة في الدور.
stop-drop-limit = ينتهي الدور بعد توزيع 500 دان.
stop-other = انتهى الدور.

verdict-won = الفوز لك!
verdict-lost = فاز الحاسوب
verdict-named = الفوز من نصيب { $name }!
verdict-draw = تعادل
ending-quan-taken = أُكل حجرا الكوان كلاهما.
ending-pits-empty = حفرتا الكوان فارغتان.
ending-no-refill = لم يكن الدان كافيًا لملء الصف.
ending-forfeit = الدان لا يكفي لملء الصف: نقاط صاحبه 0.
ending-repetition = تكرر اللوح نفسه ثلاث مرات.
result-again = العب مجددًا
result-next = التالي: { $name }

count-dan = الدان المأكول
count-quan = الكوان
count-row = الباقي في الصفين
count-quan-pit = حفرة كوان اللاعب
count-debt = الدَّين
count-forfeit = ما سُلّم
count-total = المجموع
count-uncounted =
    { $dan ->
        [zero] لم يبق على اللوح أي دان.
        [one] بقي على اللوح دان واحد لا يُحسب لأحد.
        [two] بقي على اللوح حجرا دان لا يُحسبان لأحد.
        [few] بقيت على اللوح { $dan } دان لا تُحسب لأحد.
        [many] بقي على اللوح { $dan } دان لا تُحسب لأحد.
       *[other] بقي على اللوح { $dan } دان لا تُحسب لأحد.
    }

hint-thinking = دعني أفكر…
idea-finish = يمكنك أن تنهي المباراة الآن وتفوز بها.
idea-quan = هناك كوان يمكن أكله. هل ترى كيف؟
idea-resist = أكبر أكلة ليست أفضل نقلة هنا. انظر ماذا تترك وراءها.
idea-chain = يمكنك أكل حفرتين أو أكثر في دور واحد.
idea-capture = ابحث عن توزيع ينتهي قبل حفرة فارغة.
idea-starve = صف خصمك فارغ. اتركه فارغًا.
idea-guard = انتبه: بعض النقلات هنا تعرّض الكوان للأكل.
idea-quiet = لا تأكل الآن. ابحث عن نقلة تمهّد لك الطريق.
hint-pit = جرّب الحفرة المعلَّمة.
hint-right = وزّع الحفرة المعلَّمة إلى يمينك.
hint-left = وزّع الحفرة المعلَّمة إلى يسارك.
