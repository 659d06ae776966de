language-name = ไทย
title = Ô Ăn Quan

back = กลับ
done = เสร็จ
ok = ตกลง
home = หน้า​แรก
menu = เมนู
new-game = เกม​ใหม่
how-to-play = วิธี​เล่น
settings = ตั้งค่า
rules = กติกา
ladder = ตะลุย​ด่าน
lessons = บทเรียน
past-games = เกม​ที่ผ่านมา
close = ปิด
quoted = “{ $words }”

home-tagline = เกม​หมากหลุม​ของ​เวียดนาม
home-continue = เล่น​ต่อ
home-learn = เพิ่ง​หัด​เล่น? เริ่ม​บท​ที่ 1
home-climb = เล่น​เลย

menu-resume = กลับ​ไป​ที่​เกม
menu-restart = เริ่มใหม่
menu-terms = { $opponent } · { $rules }

settings-language = ภาษา
settings-speed = ความเร็ว
settings-board = กระดาน
settings-place = สถานที่
settings-time = ช่วงเวลา
settings-sound = เสียง
settings-volume = ระดับเสียง
settings-quality = คุณภาพ​ของ​ภาพ
settings-counts = แสดง​จำนวน​เซิน​ใน​หลุม
settings-preview = แสดง​จุด​จบ​ตา​ก่อน​เดิน
settings-reduced-motion = หิน​ไม่​ลอย ภาพ​ไม่​เลื่อน
settings-text-size = ขนาด​ตัวอักษร
settings-high-contrast = สี​กระดาน​เข้ม​ชัด​ขึ้น
settings-left-handed = จอ​แนวตั้ง: แถว​ฉัน​อยู่​ซ้าย
settings-face-north = หัน​ข้อความ​ให้​คน​ฝั่ง​ตรงข้าม
settings-previous = { $setting }: ก่อนหน้า
settings-next = { $setting }: ถัดไป
value-speed-slow = ช้า
value-speed-normal = ปกติ
value-speed-fast = เร็ว
value-speed-instant = ทันที
value-board-wood = ไม้
value-board-sand = ทราย
value-board-brick = อิฐ
value-place-opponent = บ้าน​ของ​คู่แข่ง​แต่ละ​ตัว
places-more = ชนะ​ใน​ตะลุย​ด่าน​เพื่อ​ไป​ยัง​สถานที่​ใหม่
value-time-morning = เช้า
value-time-afternoon = บ่าย
value-time-evening = ค่ำ
value-on = เปิด
value-off = ปิด
value-percent = { $percent }%
value-quality-auto = อัตโนมัติ
value-quality-low = ต่ำ
value-quality-medium = ปานกลาง
value-quality-high = สูง

animals = ตุ๊กตา​สัตว์​ต่อแฮ
animals-about = ต่อแฮ​คือ​ของเล่น​ตัว​เล็กๆ ปั้น​จาก​แป้ง​ข้าว​หลาก​สี มี​ขาย​ตาม​งานเทศกาล​ใน​หมู่บ้าน

new-game-opponent = คู่แข่ง
new-game-fair = คอมพิวเตอร์​ไม่​เคย​โกง มัน​เห็น​เท่าที่​คุณ​เห็น
new-game-first = ใคร​เริ่ม​ก่อน
new-game-start = เล่น

opponent-easy = ง่าย
opponent-medium = ปานกลาง
opponent-hard = ยาก
opponent-master = เซียน
opponent-human = เล่น​สอง​คน

preset-standard = มาตรฐาน
preset-folk = พื้นบ้าน
preset-quan-non = กวาน​อ่อน
preset-english = ตามตำรา​ภาษาอังกฤษ
preset-bac-bo = บั๊กโบะ 1940
preset-own = กำหนด​เอง

about-standard = กติกา​ของ​เกม​นี้​เอง เล่น​ไม่​นาน เพราะ​จบ​ทันที​ที่​กวาน หรือ​หิน​ก้อน​ใหญ่ ถูก​กิน​ครบ​สอง​ก้อน
about-folk = แบบ​ยาว​ที่​หลาย​คน​เล่น​มา​ตั้งแต่​เด็ก เล่น​ไป​จน​หลุม​กวาน คือ​หลุม​ใหญ่​ที่​ปลาย​สอง​ข้าง ว่าง​ทั้งคู่
about-quan-non = แบบ​พื้นบ้าน​ที่​เพิ่ม​กติกา​อีก​ข้อ หิน​ก้อน​ใหญ่​ที่​มี​หิน​เม็ด​เล็ก​ใน​หลุม​ไม่​ถึง 5 เม็ด​เรียก​ว่า “กวาน​อ่อน” ยัง​เด็ก​เกินไป​จึง​กิน​ไม่​ได้
about-english = แบบ​ที่​หนังสือ​และ​เว็บไซต์​ภาษาอังกฤษ​อธิบาย​ไว้ ตอนจบ แต่ละ​คน​จะ​ได้​หิน​ใน​หลุม​ใหญ่​ทางขวา​ของ​ตัวเอง​ด้วย
about-bac-bo = แบบ​ที่​จด​ไว้​ใน​บั๊กโบะ ภาคเหนือ​ของ​เวียดนาม เมื่อ ค.ศ. 1940–41 หลุม​ใหญ่​เริ่ม​ด้วย​กอง​หิน​เม็ด​เล็ก และ​ทุกคน​หยอด​ไป​ทางขวา​ของ​ตัวเอง
about-own = ผสม​กติกา​เอง ให้​เหมือน​ที่​เล่น​กัน​ใน​หมู่บ้าน​ของ​คุณ

language-note = คำแปล​เขียน​โดย AI จึง​อาจ​มี​ที่​ผิด หาก​พบ​ก็​ช่วย​บอก​เรา​ได้​เลย

notice-title = โปรดทราบ
notice-not-saved = บันทึก​เกม​ของ​คุณ​ไม่​ได้: { $cause } คุณ​เล่น​ต่อ​ได้ แต่​ครั้งหน้า​เกม​นี้​อาจ​หาย​ไป
notice-set-aside = อ่าน { $file } ไม่​ได้: { $cause } จึง​เก็บ​ไว้​ใน​ชื่อ { $copy }
notice-left-alone = ใช้ { $file } ไม่​ได้: { $cause } ไฟล์​จะ​คงอยู่​ตามเดิม และ​จะ​ไม่​บันทึก​อะไร​ลง​ไป
notice-no-record = ไม่​พบ​เกม​ใน​นั้น ให้​คัดลอก​หรือ​เลือก​รายการ​ตาเดิน เช่น “3R 1R 2L” หรือ​กระดาน​ที่​เขียน​เป็น​ข้อความ
notice-bad-record = อ่าน​สิ่ง​นี้​เป็น​เกม​ไม่​ได้: { $cause }
notice-not-read = อ่าน​ไม่​ได้: { $cause }
notice-no-clipboard = คัดลอก​และ​วาง​ไม่​สำเร็จ
notice-no-chooser = เกม​แสดง​ไฟล์​ของ​คุณ​ใน​เครื่อง​นี้​ไม่​ได้ ให้​ลาก​ไฟล์​มา​วาง​ใน​หน้าต่าง​นี้ หรือ​คัดลอก​ข้อความ​ใน​ไฟล์​มา​วาง

copy-link = คัดลอก​ลิงก์
progress-export = บันทึก​ความคืบหน้า​เป็น​ไฟล์
progress-import = โหลด​ความคืบหน้า​จาก​ไฟล์
notice-imported = รวม​ความคืบหน้า​นั้น​เข้า​กับ​ของ​คุณ​แล้ว
notice-progress-file = ความคืบหน้า​และ​เกม​ของ​คุณ​อยู่​ใน​โฟลเดอร์​นี้ คัดลอก​ไป​ได้​เลย: { $cause }
notice-restored = เกม​กำลัง​ใช้​ไฟล์​สำรอง​ที่​บันทึก​ไว้​ก่อนหน้า​นี้
notice-bad-link = ลิงก์​นี้​ขาด​ไป​บางส่วน หรือ​พา​ไป​ยัง​หมากกล​ที่​เกม​รุ่น​นี้​ไม่​มี
notice-no-webgl = เบราว์เซอร์​นี้​แสดง​ภาพ​เกม​ไม่​ได้ เพราะ​เกม​ต้อง​ใช้ WebGL2 ให้​อัปเดต​เบราว์เซอร์ เปิด “การ​เร่ง​ด้วย​ฮาร์ดแวร์” ใน​การ​ตั้งค่า​ของ​เบราว์เซอร์ หรือ​ลอง​เบราว์เซอร์​อื่น
