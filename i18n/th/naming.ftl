naming-field = ชื่อ
naming-empty = พิมพ์​ชื่อ​ก่อน​นะ
naming-too-long = ชื่อ​ยาว​กว่า​นี้​ไม่​ได้​แล้ว
naming-not-shown = เกม​แสดง​ตัว​อักษร​บาง​ตัว​ไม่​ได้ แต่​ยัง​เก็บ​ไว้​ใน​ชื่อ
naming-keyboards = ตัว​อักษร​อื่น
naming-capitals = ตัว​พิมพ์​ใหญ่
naming-space = เว้น​วรรค
naming-erase = ลบ​ตัว​อักษร
