player-you = คุณ
player-computer = คอมพิวเตอร์
player-one = ผู้เล่น 1
player-two = ผู้เล่น 2
plate-owes = ติดหนี้ { $dan }
plate-due = ให้ยืม { $dan }

undo = ย้อน​ตา
redo = ทำซ้ำ
hint = คำใบ้
moves = ตาเดิน
skip = ข้าม
view-top = มุม​บน
view-reset = มุม​เดิม
pit-name = หลุม { $number }
pit-across = หลุม { $number } ฝั่ง​ตรงข้าม
pit-right-quan = หลุม​กวาน​ด้าน​ขวา
pit-left-quan = หลุม​กวาน​ด้าน​ซ้าย
move-right = { $pit }R
move-left = { $pit }L
sow-right = หยอด​ไป​ทางขวา
sow-left = หยอด​ไป​ทางซ้าย

prompt-you = ตา​คุณ​แล้ว เลือก​หลุม​ใน​แถว​ของ​คุณ
prompt-named = { $name }: เลือก​หลุม​ได้​เลย
prompt-direction = ทีนี้​เลือก​ว่า​จะ​หยอด​ไป​ทาง​ไหน
prompt-thinking = คอมพิวเตอร์​กำลัง​คิด…
prompt-pondering = { $name } กำลัง​คิด…
refused-not-your-pit = เลือก​หนึ่ง​ใน​ห้า​หลุม​ฝั่ง​คุณ​นะ
refused-empty = หลุม​นั้น​ว่าง เลือก​หลุม​อื่น​นะ
refused-direction = กติกา​นี้​ให้​หยอด​ได้​แค่​อีก​ทาง​หนึ่ง

remark-sowing = หยอด​เซิน​หลุม​ละ​หนึ่ง​เม็ด…
remark-relay = หลุม​ถัดไป​มี​เซิน หยิบ​มา​หยอด​ต่อ
remark-gap = เจอ​หลุม​ว่าง กิน​หลุม​ถัดไป​เลย!
remark-captured-dan = { $name } กิน​เซิน​ได้ { $dan } เม็ด!
remark-captured-quan =
    { $dan ->
        [0] { $name } กิน​กวาน​ได้ { $quan } ก้อน!
       *[other] { $name } กิน { $quan } กวาน​กับ { $dan } เซิน!
    }
remark-borrowed = ยืม​เซิน { $dan } เม็ด​มา​เติม​แถว​ที่​ว่าง
remark-refilled = เอา​เซิน​ที่​กิน​มา​ห้า​เม็ด​เติม​แถว​ที่​ว่าง
remark-undone = ย้อน​ตาเดิน​แล้ว
remark-ended = จบเกม​แล้ว มา​นับ​แต้ม​กัน!
remark-gathering = เก็บ​หิน​เข้า​ตะกร้า
remark-repaid = ใช้หนี้​คืน​เป็น​เซิน { $dan } เม็ด
remark-surrendered = ฝ่าย​แพ้​ยก​หิน​ที่​กิน​มา​ให้​ทั้งหมด

stop-quan-pit = ถัดไป​เป็น​หลุม​กวาน จึง​จบ​ตา
stop-two-empty = เจอ​หลุม​ว่าง​สอง​หลุม​ติดกัน จึง​จบ​ตา
stop-protected = หลุม​กวาน​นั้น​ปลอดภัย มี​เซิน​ไม่​ถึง 5 เม็ด
stop-quan-pit-as-gap = กิน​ข้าม​หลุม​กวาน​ที่​ว่าง​ไม่​ได้
stop-no-gap = ถัดไป​ไม่​ใช่​หลุม​ว่าง จึง​จบ​ตา
stop-one-capture = กติกา​นี้​ให้​กิน​ได้​ตา​ละ​ครั้ง​เดียว
stop-drop-limit = หยอด​เซิน​ครบ 500 เม็ด​แล้ว จึง​จบ​ตา
stop-other = จบ​ตา​แล้ว

verdict-won = คุณ​ชนะ!
verdict-lost = คอมพิวเตอร์​ชนะ
verdict-named = { $name } ชนะ!
verdict-draw = เสมอกัน
ending-quan-taken = กวาน​ถูก​กิน​ครบ​ทั้งสอง​ก้อน​แล้ว
ending-pits-empty = หลุม​กวาน​ว่าง​ทั้งสอง​หลุม​แล้ว
ending-no-refill = มี​เซิน​ไม่​พอ​เติม​แถว​ที่​ว่าง
ending-forfeit = ฝ่าย​ที่​มี​เซิน​ไม่​พอ​เติม​แถว​ได้ 0 แต้ม
ending-repetition = กระดาน​เหมือน​เดิม​ครบ​สาม​ครั้ง​แล้ว
result-again = เล่น​อีกครั้ง
result-next = ต่อไป: { $name }

count-dan = เซิน​ที่​กิน​ได้
count-quan = กวาน
count-row = เหลือ​ใน​แถว
count-quan-pit = หลุม​กวาน​ของ​ตน
count-debt = หนี้
count-forfeit = ยก​ให้​อีก​ฝ่าย
count-total = รวม
count-uncounted = เซิน { $dan } เม็ด​ที่​เหลือ​บน​กระดาน​ไม่​นับ​ให้​ใคร

hint-thinking = ขอ​คิดดู​ก่อน​นะ…
idea-finish = คุณ​จบเกม​และ​ชนะ​ได้​เลย​ใน​ตา​นี้
idea-quan = มี​กวาน​ให้​กิน​อยู่​นะ เห็น​ทาง​ไหม
idea-resist = ตา​นี้​กิน​มาก​ที่สุด​ไม่​ได้​ดี​ที่สุด ดู​ด้วย​ว่า​กิน​แล้ว​เหลือ​อะไร​ไว้
idea-chain = คุณ​กิน​ได้​สอง​หลุม​ขึ้นไป​ใน​ตาเดียว
idea-capture = มองหา​ทาง​หยอด​ให้​หมดมือ​ก่อน​ถึง​หลุม​ว่าง
idea-starve = แถว​ของ​คู่แข่ง​ว่าง​อยู่ ปล่อย​ให้​ว่าง​ต่อไป
idea-guard = ระวัง​นะ ตาเดิน​บาง​ทาง​จะ​เปิด​ให้​คู่แข่ง​กิน​กวาน
idea-quiet = อย่า​เพิ่ง​กิน หา​ตาเดิน​ที่​เตรียม​ทาง​ไว้​ก่อน
hint-pit = ลอง​หลุม​ที่​มี​เครื่องหมาย​ดู
hint-right = หยอด​หลุม​ที่​มี​เครื่องหมาย​ไป​ทาง​ขวา
hint-left = หยอด​หลุม​ที่​มี​เครื่องหมาย​ไป​ทาง​ซ้าย
