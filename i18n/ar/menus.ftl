language-name = العربية
title = Ô Ăn Quan

back = رجوع
done = تم
ok = حسنًا
home = الرئيسية
menu = القائمة
new-game = مباراة جديدة
how-to-play = طريقة اللعب
settings = الإعدادات
rules = القواعد
ladder = درب القرية
lessons = الدروس
past-games = المباريات السابقة
close = إغلاق
quoted = «{ $words }»

home-tagline = لعبة توزيع الحصى الفيتنامية
home-continue = متابعة
home-learn = أول مرة؟ الدرس 1
home-climb = العب الآن

menu-resume = العودة إلى المباراة
menu-restart = ابدأ من جديد
menu-terms = { $opponent } · { $rules }

settings-language = اللغة
settings-speed = السرعة
settings-board = اللوح
settings-place = المكان
settings-time = وقت اليوم
settings-sound = الصوت
settings-volume = مستوى الصوت
settings-quality = جودة الصورة
settings-counts = إظهار عدد الدان في كل حفرة
settings-preview = إظهار نهاية النقلة قبل لعبها
settings-reduced-motion = بلا أحجار تطير أو منظر يتحرك
settings-text-size = حجم النص
settings-high-contrast = ألوان أقوى للوح
settings-left-handed = الشاشة الطويلة: صفي يسارًا
settings-face-north = تدوير الكلام للاعب المقابل
settings-previous = { $setting }: السابق
settings-next = { $setting }: التالي
value-speed-slow = بطيئة
value-speed-normal = عادية
value-speed-fast = سريعة
value-speed-instant = فورية
value-board-wood = خشب
value-board-sand = رمل
value-board-brick = طوب
value-place-opponent = موطن كل خصم
places-more = فُز في درب القرية لتصل إلى أماكن أخرى.
value-time-morning = الصباح
value-time-afternoon = العصر
value-time-evening = المساء
value-on = تشغيل
value-off = إيقاف
value-percent = { $percent }%
value-quality-auto = تلقائية
value-quality-low = منخفضة
value-quality-medium = متوسطة
value-quality-high = عالية

animals = دمى حيوانات «تو هيه»
animals-about = «تو هيه» دمى صغيرة تُصنع من عجين الأرز الملوّن. وهي تباع في أعياد القرى.

new-game-opponent = الخصم
new-game-fair = الحاسوب لا يغش أبدًا: لا يرى إلا ما تراه أنت.
new-game-first = من يبدأ
new-game-start = العب

opponent-easy = سهل
opponent-medium = متوسط
opponent-hard = صعب
opponent-master = الأستاذ
opponent-human = لاعبان

preset-standard = القياسية
preset-folk = الشعبية
preset-quan-non = الكوان الصغير
preset-english = كما في الكتب الإنجليزية
preset-bac-bo = باك بو 1940
preset-own = قواعدك

about-standard = القواعد الخاصة بهذه اللعبة. المباراة قصيرة: تنتهي فور أكل حجري الكوان، وهما الحجران الكبيران.
about-folk = اللعبة الأطول التي نشأ عليها كثيرون. تستمر حتى تفرغ حفرتا الكوان، وهما الحفرتان الكبيرتان في الطرفين.
about-quan-non = اللعبة الشعبية مع قاعدة إضافية. الحجر الكبير الذي في حفرته أقل من 5 أحجار صغيرة يسمى «الكوان الصغير»، ولا يجوز أكله بعد.
about-english = اللعبة كما تصفها الكتب والمواقع الإنجليزية. في النهاية يأخذ كل لاعب أيضًا أحجار الحفرة الكبيرة التي على يمينه.
about-bac-bo = اللعبة كما دُوّنت في باك بو، شمال فيتنام، في عامي 1940 و1941. تبدأ كل حفرة كبيرة بكومة أحجار صغيرة، ويوزّع كل لاعب إلى يمينه.
about-own = مزيجك الخاص من القواعد: كما يلعبونها في قريتك.

language-note = كتب الترجمات ذكاء اصطناعي، لذلك قد تكون فيها أخطاء. نرحّب بالتصحيحات.

notice-title = تنبيه
notice-not-saved = تعذّر حفظ مباراتك: { $cause }. يمكنك متابعة اللعب، لكن قد لا تجدها في المرة القادمة.
notice-set-aside = تعذّرت قراءة { $file }: { $cause }. وقد حُفظ باسم { $copy }.
notice-left-alone = تعذّر استخدام { $file }: { $cause }. تُرك كما هو، ولن يُحفظ فيه شيء.
notice-no-record = لم نجد مباراة هناك. انسخ أو اختر قائمة نقلات، مثل «3R 1R 2L»، أو لوحًا مكتوبًا على شكل نص.
notice-bad-record = تعذّرت قراءة هذا على أنه مباراة: { $cause }.
notice-not-read = تعذّرت القراءة: { $cause }.
notice-no-clipboard = لم ينجح النسخ واللصق.
notice-no-chooser = لا تستطيع اللعبة عرض ملفاتك على هذا الجهاز. اسحب الملف إلى هذه النافذة، أو انسخ نصه والصقه.

copy-link = انسخ رابطًا
progress-export = احفظ التقدم في ملف
progress-import = حمّل التقدم من ملف
notice-imported = أُضيف ذلك التقدم إلى تقدمك.
notice-progress-file = تقدمك ومبارياتك في هذا المجلد، ويمكنك نسخه: { $cause }
notice-restored = تستخدم اللعبة نسخة احتياطية حفظتها من قبل.
notice-bad-link = جزء من هذا الرابط ناقص، أو هو يقود إلى لغز غير موجود في هذا الإصدار من اللعبة.
notice-no-webgl = لا يستطيع هذا المتصفح رسم اللعبة، فهي تحتاج إلى WebGL2. حدّث المتصفح، أو فعّل «تسريع الأجهزة» في إعداداته، أو جرّب متصفحًا آخر.
