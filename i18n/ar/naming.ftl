naming-field = الاسم
naming-empty = اكتب اسمًا أولًا.
naming-too-long = لا يمكن أن يكون الاسم أطول من هذا.
naming-not-shown = لا تستطيع اللعبة عرض أحد هذه الحروف، لكنه يبقى في الاسم.
naming-keyboards = حروف أخرى
naming-capitals = حرف كبير
naming-space = مسافة
naming-erase = امسح حرفًا
