puzzles = الألغاز
puzzles-about = كل لغز مباراة بدأت من قبل. الدور لك ويمكنك أن تفوز، لكن في كل مرة تنجح نقلة واحدة فقط. هل تجدها؟
puzzles-packs = الحزم
puzzles-themes = تدرّب على فكرة
puzzles-legend = حُلّ اللغز بلا نقلة خاطئة ولا تلميح لتكسب نجمة.
puzzle-daily = لغز اليوم
puzzle-run = ألغاز في مستواك
puzzle-open = افتح حزمة
puzzle-streak =
    { $count ->
        [0] حُلّه لتبدأ عدّ أيامك المتتالية.
        [one] المواظبة: يوم واحد
        [two] المواظبة: يومان
        [few] المواظبة: { $count } أيام
        [many] المواظبة: { $count } يومًا
       *[other] المواظبة: { $count } يوم
    }
puzzle-your-rating = مستواك: { $rating }
puzzle-rating-change = كان مستواك { $before }، وأصبح { $after }.
puzzle-rating = مستوى هذا اللغز { $rating }. وهذا تقدير الحاسوب لصعوبته.
puzzle-cell = اللغز { $number }
puzzle-cell-solved = اللغز { $number }، محلول
puzzle-cell-clean = اللغز { $number }، محلول بلا مساعدة
puzzle-title = { $book } · { $number }

puzzle-goal =
    { $count ->
        [zero] الدور لك. ابحث عن { $count } نقلة لتفوز. في كل مرة تنجح نقلة واحدة فقط.
        [one] الدور لك. ابحث عن النقلة الوحيدة التي تفوز.
        [two] الدور لك. ابحث عن نقلتين لتفوز. في كل مرة تنجح نقلة واحدة فقط.
        [few] الدور لك. ابحث عن { $count } نقلات لتفوز. في كل مرة تنجح نقلة واحدة فقط.
        [many] الدور لك. ابحث عن { $count } نقلة لتفوز. في كل مرة تنجح نقلة واحدة فقط.
       *[other] الدور لك. ابحث عن { $count } نقلة لتفوز. في كل مرة تنجح نقلة واحدة فقط.
    }
puzzle-go-on =
    { $count ->
        [zero] أصبت! لم تبق أي نقلة.
        [one] أصبت! والآن ابحث عن النقلة الأخيرة.
        [two] أصبت! بقيت نقلتان.
        [few] أصبت! بقيت { $count } نقلات.
        [many] أصبت! بقيت { $count } نقلة.
       *[other] أصبت! بقيت { $count } نقلة.
    }
puzzle-score = نقاطك { $own } ونقاط خصمك { $other }. ويضاف الدان الباقي في الصفين في النهاية.
puzzle-watch = لنر ماذا سيحدث…
puzzle-wrong-too-soon = هذه النقلة تنهي المباراة، لكن نقاط خصمك أكثر.
puzzle-wrong-drawn = تنتهي المباراة بالتعادل. هناك طريق إلى الفوز.
puzzle-wrong-lost = يلعب خصمك { $move } وينهي المباراة، فتخسر أنت.
puzzle-wrong-losing = يلعب خصمك { $move }، ويستطيع الآن أن يفوز مهما فعلت.
puzzle-wrong-no-win = يلعب خصمك { $move }، ويستطيع الآن أن يمنعك من الفوز.
puzzle-solved = حُلّ اللغز! الفوز لك.
puzzle-solved-ahead = حُلّ اللغز! يمكنك الآن أن تفوز مهما فعل خصمك.
puzzle-play-on = العبه ضد الأستاذ
puzzle-next = اللغز التالي

pack-standard-1 = فوز بنقلة واحدة
pack-standard-2 = بُعد نظر
pack-standard-3 = ضع خطة
pack-standard-4 = أصعب فأصعب
pack-standard-5 = للخبراء
pack-standard-6 = الأصعب
pack-folk-1 = بالقواعد الشعبية
pack-own = حزمتك
packs-yours = حزمك
pack-kept = تبقى هذه الحزمة في قائمة ألغازك.
pack-remove = أزل هذه الحزمة
pack-remove-about = تبقى نجومك. لاستعادة الحزمة، افتح ملفها من جديد.
pack-no-room = يمكنك لعب هذه الحزمة الآن، لكن لا مكان لحفظها. أزل واحدة من حزمك، ثم افتحها من جديد.
pack-not-kept = يمكنك لعب هذه الحزمة الآن، لكن تعذّر حفظها: { $cause }.
pack-not-removed = تعذّرت إزالة الحزمة: { $cause }.
packs-added = الحزم المضافة: { $count }.
packs-not-added = الحزم التي تعذّرت إضافتها: { $count }. ما زالت في الملف، فاحتفظ به.

theme-take-the-quan = أكل الكوان
theme-take-the-quan-about = تأكل كوان في طريقك إلى الفوز.
theme-chain = السلسلة
theme-chain-about = تأكل حفرتين أو أكثر في دور واحد.
theme-long-relay = وصلات طويلة
theme-long-relay-about = في دور واحد، ترفع ما في الحفرة التالية وتواصل التوزيع أربع مرات أو أكثر.
theme-full-lap = دورة كاملة
theme-full-lap-about = توزّع اثني عشر دان أو أكثر من حفرة واحدة، فتدور حول اللوح كله.
theme-quiet-move = نقلة هادئة
theme-quiet-move-about = يمكنك الأكل في نقلتك الأولى، لكنك تفوز إذا انتظرت.
theme-sacrifice = التضحية
theme-sacrifice-about = تترك خصمك يأكل، لتكسب أكثر فيما بعد.
theme-starve-the-row = أفرغ صف خصمك
theme-starve-the-row-about = تترك صف خصمك فارغًا، فيضطر إلى إعادة خمسة دان إلى اللوح.
theme-forced-borrowing = اجعل خصمك يقترض
theme-forced-borrowing-about = صف خصمك فارغ، وعليه أن يقترض منك الدان ليملأه.
theme-protected-pit = حفرة محمية
theme-protected-pit-about = يتوقف الدور عند حفرة كوان لا يمكن أكلها، لأن الدان فيها قليل.
theme-zugzwang = لا نقلة جيدة
theme-zugzwang-about = لو استطاع خصمك تخطي دوره لنجا. لكن عليه أن يلعب، وكل نقلاته خاسرة.
theme-win-by-one = فوز بنقطة
theme-win-by-one-about = تنتهي المباراة بتقدمك بنقطة واحدة.

notice-too-large = هذا الملف أكبر من أن يكون مباراة محفوظة أو حزمة ألغاز. الحد الأقصى 1 ميبيبايت.
notice-newer-pack = حزمة الألغاز هذه من إصدار أحدث. حدّث اللعبة لتفتحها.
notice-damaged-pack = حزمة الألغاز هذه تالفة. احصل على نسخة جديدة، وحاول مجددًا.
