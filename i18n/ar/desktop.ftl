full-screen = ملء الشاشة
update-driver = حدّث برنامج تشغيل الرسوميات، أو العب في المتصفح.
notice-not-thought = لم يتمكن الحاسوب من إنهاء التفكير. لم يضع شيء. تابع من الرئيسية، وسيحاول من جديد.

terminal-right = R
terminal-left = L
terminal-hint = للحصول على تلميح، اكتب hint، ويُحسب ذلك مساعدة. بعد undo، اكتب redo لإعادة النقلة.
terminal-no-puzzles = هذه حزمة ألغاز، ولا ألغاز في الطرفية. افتحها في النافذة، دون الخيار --text.
