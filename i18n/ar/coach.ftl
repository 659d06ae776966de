again = مشاهدة
again-turn = اعرض الدور الأخير مرة أخرى
remark-why-dan = { $name }: حفرة فارغة، ثم أكلة من { $dan } دان.
remark-why-quan = { $name }: حفرة فارغة، ثم أكلة كوان!

coach-call = المدرّب
coach-dismiss = أوقف المدرّب
coach-costs = سيراقب المدرّب نقلاتك وينبّهك. وهذا يُعدّ مساعدة، لذلك يمنحك الفوز في هذه المباراة نجمة واحدة فقط.
coach-call-confirm = اطلب المدرّب

place-own = الحفرة { $number }
place-across = الحفرة { $number } في الصف المقابل
place-right = حفرة الكوان اليمنى
place-left = حفرة الكوان اليسرى
place-top = حفرة الكوان العليا
place-bottom = حفرة الكوان السفلى
place-right-quan = الكوان الأيمن
place-left-quan = الكوان الأيسر
place-top-quan = الكوان العلوي
place-bottom-quan = الكوان السفلي
when-now = فورًا
when-later =
    { $count ->
        [zero] بعد { $count } نقلة
        [one] بعد نقلة واحدة
        [two] بعد نقلتين
        [few] بعد { $count } نقلات
        [many] بعد { $count } نقلة
       *[other] بعد { $count } نقلة
    }

harm-empties = هذه النقلة تترك { $pit } فارغة، فيمكن أكل ما بعدها.
harm-feeds = هذه النقلة تضيف أحجار دان إلى { $pit }، وهناك يمكن أن تؤكل.
harm-quan = { $name }: هناك فرصة لأكل { $quan } { $when }.
harm-capture = { $name }: هناك فرصة لأكل { $pit } { $when }، وكسب { $dan } دان.
harm-finish = { $name }: هناك فرصة لإنهاء المباراة { $when }، بإفراغ { $pit }.
harm-starve = { $name }: هناك فرصة لإجبار اللاعب الآخر على ملء صفه { $when }، حين تفرغ { $pit }. وهذا يكلّفه خمسة من الدان الذي أكله.
harm-gather = { $name }: في النهاية هناك فرصة لكسب { $dan } دان تبقى في تلك الجهة. وأكثر الحفر امتلاءً هناك هي { $pit }.
harm-too-soon = هذه النقلة تُفرغ { $pit }، فتنتهي المباراة قبل الوقت المناسب.
harm-deep = لا يظهر الضرر إلا بعد نقلات كثيرة.
harm-points =
    { $points ->
        [zero] مجموع ما يكسبه ذلك الدور { $points } نقطة.
        [one] مجموع ما يكسبه ذلك الدور نقطة واحدة.
        [two] مجموع ما يكسبه ذلك الدور نقطتان.
        [few] مجموع ما يكسبه ذلك الدور { $points } نقاط.
        [many] مجموع ما يكسبه ذلك الدور { $points } نقطة.
       *[other] مجموع ما يكسبه ذلك الدور { $points } نقطة.
    }
harm-count = ثم تنتهي المباراة: { $south } ({ $own })، { $north } ({ $other }).

miss-quan = هناك نقلة أفضل تتيح أكل { $quan } { $when }.
miss-capture = هناك نقلة أفضل تتيح أكل { $pit } { $when }، وكسب { $dan } دان.
miss-finish = هناك نقلة أفضل تتيح إنهاء المباراة { $when }، بإفراغ { $pit }.
miss-starve = هناك نقلة أفضل تتيح إجبار اللاعب الآخر على ملء صفه { $when }، حين تفرغ { $pit }.
miss-gather = هناك نقلة أفضل تُبقي { $dan } دان في جهة صاحبها، لتُحسب له في النهاية. وأكثر الحفر امتلاءً هناك هي { $pit }.

why-quan =
    { $later ->
        [0] هذه النقلة تأكل كوان.
       *[other] هذه النقلة تمهّد لأكل كوان.
    }
why-capture =
    { $later ->
        [0] هذه النقلة تأكل { $dan } دان.
       *[other] هذه النقلة تمهّد لأكل { $dan } دان.
    }
why-finish =
    { $later ->
        [0] هذه النقلة تنهي المباراة في وقت مناسب.
       *[other] هذه النقلة تمهّد لإنهاء المباراة.
    }
why-starve =
    { $later ->
        [0] هذه النقلة تجبر الخصم على ملء صفه.
       *[other] هذه النقلة تمهّد لإجبار الخصم على ملء صفه.
    }
why-gather = هذه النقلة تُبقي الدان لصاحبها ليُحسب في النهاية.
why-guards-quan = هذه النقلة تحمي الكوان من الخصم.
why-guards-dan = هذه النقلة تحمي { $dan } دان من الخصم.
why-guards-end = هذه النقلة تمنع الخصم من إنهاء المباراة.
why-guards-row = بهذه النقلة لا يفرغ الصف، فلا يضيع دان في ملئه.
why-guards-count = هذه النقلة تقلّل ما يُحسب لصف الخصم في النهاية.
why-least = هذه النقلة تترك للخصم أقل ما يمكن أكله.
why-forced = هذه هي النقلة الوحيدة الممكنة.
why-deep = لا تظهر فائدة هذه النقلة إلا بعد نقلات كثيرة.
why-reply = هذا الرد نقلة قوية.
hint-up = وزّع الحفرة المعلَّمة إلى الأعلى.
hint-down = وزّع الحفرة المعلَّمة إلى الأسفل.

story-turned = النقلة { $number } حسمت المباراة
story-costliest = النقلة { $number } ضيّعت أكثر النقاط
story-find = النقلة { $number } كانت ذكية جدًا
story-well-played = النقلة { $number } كانت موفّقة
story-counted = النقلة { $number } جاءت بأكلة جيدة
story-counted-why =
    { $points ->
        [zero] كسبت هذه النقلة { $points } نقطة.
        [one] كسبت هذه النقلة نقطة واحدة.
        [two] كسبت هذه النقلة نقطتين.
        [few] كسبت هذه النقلة { $points } نقاط.
        [many] كسبت هذه النقلة { $points } نقطة.
       *[other] كسبت هذه النقلة { $points } نقطة.
    }
story-stopped = جاء الاستسلام مبكرًا جدًا
story-stopped-why = كان إنقاذ المباراة ما زال ممكنًا.
story-from-the-start = { $name }: كان الفوز في اليد منذ النقلة الأولى، ولم يُفلت أبدًا.
story-clean = لم يظهر أي خطأ كبير.
story-kept = يمكنك البحث عن النقلات الأفضل لاحقًا في «الألغاز».
story-show = أرني

review-graded = النقلة { $number }: { $grade }
grade-find = ذكية جدًا!
grade-best = الأفضل
grade-good = جيدة
grade-inaccuracy = خطأ صغير
grade-mistake = خطأ
grade-blunder = خطأ كبير
# U+2068 and U+2069 stand round the signs, so that they are neither mirrored nor reordered.
review-marks = العلامة «!» لنقلة ذكية جدًا، و«⁨?!⁩» لخطأ صغير، و«?» لخطأ، و«??» لخطأ كبير.
review-good = هذه النقلة جيدة مثل أفضل نقلة تقريبًا.
review-lost =
    { $points ->
        [zero] في النهاية تخسر هذه النقلة { $points } نقطة مقارنة بأفضل نقلة.
        [one] في النهاية تخسر هذه النقلة نقطة واحدة مقارنة بأفضل نقلة.
        [two] في النهاية تخسر هذه النقلة نقطتين مقارنة بأفضل نقلة.
        [few] في النهاية تخسر هذه النقلة { $points } نقاط مقارنة بأفضل نقلة.
        [many] في النهاية تخسر هذه النقلة { $points } نقطة مقارنة بأفضل نقلة.
       *[other] في النهاية تخسر هذه النقلة { $points } نقطة مقارنة بأفضل نقلة.
    }
review-next-mistake = الخطأ التالي
review-watch-played = ماذا يحدث
review-watch-better = نقلة أفضل
review-better-is = النقلة الأفضل هي { $move }.

practice = أخطاؤك
practice-about = حين تراجع إحدى مبارياتك، تُحفظ أخطاؤك هنا على شكل ألغاز. وكلما حللت لغزًا غاب عنك مدة أطول. وإذا حللته ثلاث مرات بلا خطأ، اختفى.
practice-none = راجع مباراة، وستجد أخطاءها هنا.
practice-due = جاهزة للحل الآن: { $count }
practice-waiting =
    { $count ->
        [zero] يعود اللغز التالي بعد { $count } يوم.
        [one] يعود اللغز التالي بعد يوم واحد.
        [two] يعود اللغز التالي بعد يومين.
        [few] يعود اللغز التالي بعد { $count } أيام.
        [many] يعود اللغز التالي بعد { $count } يومًا.
       *[other] يعود اللغز التالي بعد { $count } يوم.
    }
practice-task = أخطأت هنا في إحدى مبارياتك. هناك نقلة أفضل من كل النقلات الأخرى. هل تجدها الآن؟
practice-solved = هذه هي النقلة!
practice-again =
    { $count ->
        [zero] سيعود هذا اللغز بعد { $count } يوم.
        [one] سيعود هذا اللغز بعد يوم واحد.
        [two] سيعود هذا اللغز بعد يومين.
        [few] سيعود هذا اللغز بعد { $count } أيام.
        [many] سيعود هذا اللغز بعد { $count } يومًا.
       *[other] سيعود هذا اللغز بعد { $count } يوم.
    }
practice-learnt = حللت هذا اللغز ثلاث مرات بلا خطأ، فلن يعود.
wrong-not-best = هناك نقلة أفضل من هذه.

studies = أسرار الجد سلحفاة
studies-about = حين تنهي الدروس، يريك الجد سلحفاة كيف يفكر اللاعبون الأقوياء.
study-next = السر التالي
openings = النقلات الأولى
openings-about = اعرف أي النقلات الأولى جيد، وأيها سيئ.
# U+2068 and U+2069 stand round the signs, so that they are neither mirrored nor reordered.
openings-legend = الدور: { $name }. العدد ⁨+12⁩ يعني أن النقلة تفوز بفارق 12 نقطة، إذا لعب اللاعبان بعدها أفضل لعب. والعدد ⁨−12⁩ يعني أنها تخسر بفارق 12. العلامة ⁨≥⁩ تعني «أو أكثر»، و⁨≤⁩ تعني «أو أقل»، و⁨≈⁩ تعني «تقريبًا».
openings-end = في هذه القائمة أول ثلاث نقلات من المباراة فقط.
pack-standard-quan2-1 = بحجري الكوان
pack-standard-quan2-2 = بحجري الكوان: أصعب

home-practise = صحّح خطأ
home-study = تعلّم سرًا
home-lessons = الدروس
home-studies = الأسرار
home-stars = النجوم
home-puzzles = ألغاز محلولة
