ladder-title = درب القرية · { $stars } من { $all }
ladder-habit = أسلوب اللعب
ladder-locked = لتصل إلى هنا، تغلّب أولًا على: { $name }
star-win = حقّق الفوز
star-unaided = حقّق الفوز بلا تلميح ولا تراجع ولا مدرّب
star-second = حقّق الفوز بلا مساعدة حين يبدأ الحيوان
star-margin = حقّق الفوز بلا مساعدة بفارق { $margin } من النقاط أو أكثر

animal-chick = الكتكوتة
animal-chick-home = فناء دار في دلتا النهر الأحمر
animal-chick-story =
    خرجت من البيضة قبل أسبوع خلف كومة القش.
    كل صغير مدوّر تحسبه حبة أرز.
animal-chick-habit = تخطف أي أكلة صغيرة، ولا تعدّ أبدًا. اترك لها حجر دان واحدًا، وخذ أنت كومة كبيرة.
animal-chick-hello = صَوْ صَوْ! هل هذه تؤكل؟
animal-chick-cheer = صَوْ صَوْ! إنها لي!
animal-chick-sulk = صَوْ؟ أين ذهبت حبّاتي؟
animal-chick-muse = نقرة، نقرة، نقرة…
animal-chick-beaten = صَوْ! مرة أخرى، مرة أخرى!

animal-duck = البطة
animal-duck-home = دلتا الميكونغ
animal-duck-story =
    تتبع قوارب الفاكهة من قناة إلى قناة.
    لم تعد إلى بيتها يومًا من الطريق القصير.
animal-duck-habit = تعشق الدور الطويل أينما انتهى. خذ الدان الذي تنثره في طريقها.
animal-duck-hello = واك واك! هيا ندور وندور!
animal-duck-cheer = انظر إلى أين حملني النهر!
animal-duck-sulk = واك! سبحتُ بجانبها ولم أرها.
animal-duck-muse = دورة واحدة أخرى فقط…
animal-duck-beaten = لا بأس، كانت رحلة جميلة.

animal-pig = الخنزير
animal-pig-home = دونغ هو، قرية الرسوم
animal-pig-story =
    يرسمونه في لوحات رأس السنة، وعلى ظهره دوائر.
    ويدفع له الرسامون أجره عشاءً إضافيًا.
animal-pig-habit = يأكل أكبر كومة دائمًا. اترك له واحدة طُعمًا، واستعد لتأكل أكثر منها.
animal-pig-hello = خنخ خنخ. هل حان الغداء؟
animal-pig-cheer = لذيذ! وأين الحلوى؟
animal-pig-sulk = خنخ! كان ذلك عشائي!
animal-pig-muse = أي كومة أكبر يا ترى؟
animal-pig-beaten = تسرّعتُ في الأكل من جديد.

animal-toad = العلجوم
animal-toad-home = بِركة في نينه بينه
animal-toad-story =
    في حكاية قديمة، يصرّ على أسنانه فتمطر السماء.
    لكنه في أغلب الأيام يفضّل ألا ينهض.
animal-toad-habit = يحرّك أقل ما يمكن من الدان. وهذا يمنحك وقتًا لتجهّز أكلة كبيرة.
animal-toad-hello = في التأني السلامة.
animal-toad-cheer = قفزت إلى فمي وحدها.
animal-toad-sulk = همم. أكاد أصرّ على أسناني.
animal-toad-muse = سأبقى جالسًا هنا.
animal-toad-beaten = همم. يبدو أنها ستمطر.

animal-cat = القطة
animal-cat-home = هوي آن، مدينة الفوانيس
animal-cat-story =
    تتمشى على السطوح العتيقة حين تضاء الفوانيس.
    السمك الصغير لا يليق بمقامها.
animal-cat-habit = تطارد الكوان وتترك الدان. خذ أنت الدان وهي تراقب الحجرين الكبيرين.
animal-cat-hello = ما أجمل هذين الحجرين الكبيرين.
animal-cat-cheer = مياو. أمسكتُها!
animal-cat-sulk = تركتُها لك عن قصد.
animal-cat-muse = تعال يا كوان، بِس بِس…
animal-cat-beaten = لم أكن ألعب بجدّ أصلًا.

animal-dog = كلب فو كوك
animal-dog-home = جزيرة فو كوك
animal-dog-story =
    على ظهر هذا الكلب خط بارز من الشعر.
    يحرس القوارب، ولم تضِع منها سمكة واحدة.
animal-dog-habit = أكثر ما يحرسه هو صفه. ابحث عما تأكله في صفك وفي حفرتي الكوان.
animal-dog-hello = هَوْ هَوْ! هذه الجهة لي.
animal-dog-cheer = أمسكتُها وجئتُ بها!
animal-dog-sulk = غررر. من أين دخلت؟
animal-dog-muse = لن يمرّ من هنا أحد.
animal-dog-beaten = الفوز لك. هل نصبح صديقين؟

animal-buffalo = الجاموس
animal-buffalo-home = مدرّجات الأرز في سا با
animal-buffalo-story =
    لم يترك في الجبل حقلًا إلا حرثه.
    والسعادة عنده مخزن مملوء.
animal-buffalo-habit = يجمع كومة كبيرة واحدة. لتأكلها، اجعل آخر دان يقع مباشرة قبل حفرة فارغة تجاور الكومة.
animal-buffalo-hello = حبة على حبة يمتلئ المخزن.
animal-buffalo-cheer = من زرع حصد.
animal-buffalo-sulk = آه. كان ذلك أرز سنة كاملة.
animal-buffalo-muse = حفنة أخرى فوق الكومة.
animal-buffalo-beaten = الخير في الموسم القادم.

animal-crane = كركي ساروس
animal-crane-home = أهوار ترام تشيم
animal-crane-story =
    يعود في كل موسم جفاف ليرقص بين القصب.
    ولا يكتفي بخطوة إن أمكنه أن يخطو ثلاثًا.
animal-crane-habit = يحب أن يأكل عدة حفر في دور واحد. لتمنعه، ضع أحجار دان في الحفر الفارغة بين الحفر الملأى.
animal-crane-hello = هل نرقص؟
animal-crane-cheer = خطوة، وخطوة، وخطوة!
animal-crane-sulk = آي! هذه قدمي!
animal-crane-muse = ملأى، فارغة، ملأى، فارغة…
animal-crane-beaten = ما أجمل رقصك.

animal-douc = قرد الدوك
animal-douc-home = غابة سون ترا
animal-douc-story =
    لهذا القرد ساقان حمراوان ووجه بريء.
    وأطيب التين لا يكون أبدًا حيث يشير.
animal-douc-habit = ينصب الفخاخ. إذا ترك لك أكلة سهلة، فانظر أولًا ماذا يستطيع أن يأكل بعدها.
animal-douc-hello = تفضّل، خذ ما تشاء. صدّقني.
animal-douc-cheer = هي هي! انطلت عليك الحيلة.
animal-douc-sulk = لم يكن هذا في الخطة.
animal-douc-muse = يا لسهوي! هل تركتُها هناك؟
animal-douc-beaten = انكشفت حيلتي!

animal-elephant = الفيل
animal-elephant-home = بون دون، في المرتفعات الوسطى
animal-elephant-story =
    يتذكر كل طريق يؤدي إلى النهر.
    وإذا شرب، لم يبق منه الكثير.
animal-elephant-habit = يحاول إفراغ صفك، حتى تضطر إلى ملئه بالدان الذي كسبته. احتفظ ببعض الدان في صفك، وحرّكه على مهل.
animal-elephant-hello = أنا لا أنسى نقلة أبدًا.
animal-elephant-cheer = رشفة واحدة طويلة.
animal-elephant-sulk = لن أنسى لك هذه.
animal-elephant-muse = يبدو صفك عطشان.
animal-elephant-beaten = لن أنسى هذه المباراة.

animal-saola = الساولا
animal-saola-home = جبال ترونغ سون
animal-saola-story =
    قلّما وقعت عليها عين إنسان.
    تعبر غابة الضباب فلا تميل لها ورقة سرخس.
animal-saola-habit = أخطاؤها قليلة جدًا، لكنها لا ترى كل شيء. تقدّم عليها قليلًا في البداية، واجعل المباراة تطول.
animal-saola-hello = وجدتني! قليلون من يجدونني.
animal-saola-cheer = رويدًا رويدًا.
animal-saola-sulk = خطاك خفيفة مثل خطاي.
animal-saola-muse = أنصت إلى الضباب.
animal-saola-beaten = لا تخبر أحدًا أين أسكن.

animal-turtle = الجد سلحفاة
animal-turtle-home = بحيرة هوان كيم، هانوي
animal-turtle-story =
    استردّ ذات يوم سيفًا سحريًا من ملك.
    وقضى ستمئة سنة يفكر في هذه اللعبة.
animal-turtle-habit = هو أقوى اللاعبين: إذا رأى طريقًا إلى الفوز لم يضيّعه أبدًا. ابدأ أنت اللعب. وإذا خسرت، فاضغط «المراجعة» لتعرف السبب.
animal-turtle-hello = أهلًا يا قرة عيني. على مهلك.
animal-turtle-cheer = سأستعيد هذه الأحجار، شكرًا لك.
animal-turtle-sulk = آه. أحسنت الملاحظة.
animal-turtle-muse = مرّ بي هذا من قبل.
animal-turtle-beaten = البحيرة لك، ولك لقب الأستاذ.
