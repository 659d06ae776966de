review = المراجعة
analysis = التحليل
play-from-here = العب من هنا
review-move = النقلة { $number } · { $name }: { $move }
review-latest = هذه أحدث وضعية.
review-legend = الرمز 3R يعني أن اللاعب يوزّع الحفرة الثالثة من يساره إلى يمينه. والحرف L يعني التوزيع إلى اليسار.
review-previous = النقلة السابقة
review-next = النقلة التالية
review-progress = المدرّب يفحص النقلات: { $done } من { $all }
review-thinking = لحظة تفكير…
review-try-again = حاول مجددًا من هنا
review-return = العودة إلى نقلات المباراة
review-to-move = الدور: { $name }. جرّب أي نقلة على اللوح.
review-explore = اضغط سهم «النقلة التالية» لتلعب أفضل نقلة.
review-copy = انسخ السجل
review-copied = تم النسخ

verdict-proved = مُثبَت
verdict-estimate = تقدير
outlook-draw = بأفضل لعب، تنتهي المباراة بالتعادل.
outlook-level = تبدو فرص اللاعبين متساوية تقريبًا.
outlook-exact = { $name }: بأفضل لعب، يمكن الفوز بفارق { $margin }.
outlook-at-least = { $name }: بأفضل لعب، يمكن الفوز بفارق { $margin } أو أكثر.
outlook-about = { $name }: بأفضل لعب، قد يتحقق الفوز بفارق { $margin } تقريبًا.

slip-win-to-loss = هذه النقلة حوّلت الفوز إلى خسارة.
slip-win-to-draw = هذه النقلة حوّلت الفوز إلى تعادل.
slip-draw-to-loss = هذه النقلة حوّلت التعادل إلى خسارة.

past-tally = مبارياتك
past-won = فوز
past-drawn = تعادل
past-lost = خسارة
past-win = { $opponent }: فوز لك، { $own } مقابل { $other }
past-draw = { $opponent }: تعادل، { $own } مقابل { $other }
past-loss = { $opponent }: خسارة، { $own } مقابل { $other }
past-score = { $opponent }: { $own } مقابل { $other }
past-unfinished = { $opponent }: لم تكتمل
past-detail =
    { $count ->
        [zero] { $rules } · بلا نقلات
        [one] { $rules } · نقلة واحدة
        [two] { $rules } · نقلتان
        [few] { $rules } · { $count } نقلات
        [many] { $rules } · { $count } نقلة
       *[other] { $rules } · { $count } نقلة
    }
past-detail-dated =
    { $count ->
        [zero] { $date } · { $rules } · بلا نقلات
        [one] { $date } · { $rules } · نقلة واحدة
        [two] { $date } · { $rules } · نقلتان
        [few] { $date } · { $rules } · { $count } نقلات
        [many] { $date } · { $rules } · { $count } نقلة
       *[other] { $date } · { $rules } · { $count } نقلة
    }
past-none = تُحفظ هنا كل مباراة تلعبها. ويمكنك أيضًا سحب مباراة محفوظة إلى هذه النافذة.
past-unreadable =
    { $count ->
        [zero] لا مباريات محفوظة تعذّرت قراءتها.
        [one] تعذّرت قراءة مباراة محفوظة واحدة، فتُركت كما هي.
        [two] تعذّرت قراءة مباراتين محفوظتين، فتُركتا كما هما.
        [few] تعذّرت قراءة { $count } مباريات محفوظة، فتُركت كما هي.
        [many] تعذّرت قراءة { $count } مباراة محفوظة، فتُركت كما هي.
       *[other] تعذّرت قراءة { $count } مباراة محفوظة، فتُركت كما هي.
    }
past-newer = الأحدث
past-older = الأقدم
past-open = افتح ملفًا
past-paste = لصق

editor = ترتيب اللوح
editor-help = اضغط حفرة لتختارها، واضغطها ثانية لتضيف حجر دان. وكل دان ليس على اللوح يُعدّ مأكولًا.
editor-all-on-board = كل الدان على اللوح. خذ بعضه من حفرة أخرى أولًا.
editor-over = بهذه القواعد، تكون المباراة على هذا اللوح قد انتهت.
editor-fewer = { $what }: إنقاص واحد
editor-more = { $what }: زيادة واحد
editor-pile = { $name }: الدان المأكول
editor-debt = { $name }: الدَّين
editor-to-move = لمن الدور؟
editor-in-its-pit = في حفرته
editor-taken-by = مَن أكله: { $name }
editor-clear = أفرغ الحفر
editor-reset = لوح البداية
editor-analyse = تحليل
