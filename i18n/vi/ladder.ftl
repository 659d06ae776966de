ladder-title = Đường làng · { $stars }/{ $all }
ladder-habit = Lối chơi
ladder-locked = Thắng { $name } rồi mới tới được đây.
star-win = Thắng
star-unaided = Thắng mà không xem gợi ý, không đi lại, không nhờ Cụ Rùa nhắc
star-second = Đi sau mà vẫn thắng, không dùng trợ giúp
star-margin = Thắng cách biệt từ { $margin } điểm, không dùng trợ giúp

## A story is two lines. A remark (hello, cheer, sulk, muse, beaten) must fit one line of a small phone.

animal-chick = Gà con
animal-chick-home = Một góc sân đồng bằng sông Hồng
animal-chick-story =
    Gà con mới nở tuần trước, sau đống rơm.
    Cứ cái gì nhỏ nhỏ tròn tròn là em tưởng thóc.
animal-chick-habit = Gà con thấy hạt nào mổ hạt ấy, chẳng đếm bao giờ. Bạn cứ nhường em một dân, rồi ăn cả đống to.
animal-chick-hello = Chiếp! Cái này ăn được không?
animal-chick-cheer = Chiếp chiếp! Của em!
animal-chick-sulk = Ơ, đâu hết rồi?
animal-chick-muse = Mổ này, mổ này…
animal-chick-beaten = Chiếp! Chơi nữa đi!

animal-duck = Vịt
animal-duck-home = Miền Tây sông nước
animal-duck-story =
    Vịt bơi theo ghe trái cây hết kênh này sang rạch nọ.
    Chưa bữa nào nó chịu về nhà bằng đường tắt.
animal-duck-habit = Vịt mê rải thật dài, tới đâu thì tới. Nó rải vương vãi, bạn cứ việc ăn.
animal-duck-hello = Cạp! Đi một vòng chơi nghen!
animal-duck-cheer = Con nước đưa tui tới đây nè!
animal-duck-sulk = Trời đất, bơi lố mất tiêu!
animal-duck-muse = Thêm một vòng nữa thôi…
animal-duck-beaten = Thua mà vui quá trời!

animal-pig = Lợn ỉ
animal-pig-home = Làng tranh Đông Hồ
animal-pig-story =
    Lợn ỉ làm mẫu cho tranh Tết, trên lưng có xoáy tròn.
    Tiền công thì cứ trả bằng cám là được.
animal-pig-habit = Lợn cứ thấy đống nào to nhất là ăn. Bạn hãy bày một đống làm mồi, rồi ăn lại nhiều hơn.
animal-pig-hello = Ụt ịt. Đến bữa chưa nhỉ?
animal-pig-cheer = Ngon! Còn gì nữa không?
animal-pig-sulk = Éc! Phần cơm của tôi!
animal-pig-muse = Đống nào to nhất nhỉ?
animal-pig-beaten = Lại tham thì thâm rồi.

animal-toad = Cóc
animal-toad-home = Ao sen Ninh Bình
animal-toad-story =
    Con cóc là cậu ông Trời, nghiến răng một cái là mưa.
    Nhưng thường thì cậu chỉ thích ngồi yên.
animal-toad-habit = Cóc lười lắm, rải càng ít dân càng thích. Bạn cứ thong thả tính một nước ăn thật nhiều.
animal-toad-hello = Cậu đây chẳng vội.
animal-toad-cheer = Tự nó nhảy vào miệng đấy chứ.
animal-toad-sulk = Hừ. Cậu nghiến răng bây giờ.
animal-toad-muse = Cậu cứ ngồi đây đã.
animal-toad-beaten = Hừm. Trời sắp mưa rồi.

animal-cat = Mèo
animal-cat-home = Phố cổ Hội An
animal-cat-story =
    Đèn lồng vừa lên là mèo dạo trên mái ngói rêu.
    Cá nhỏ thì cô không thèm.
animal-cat-habit = Mèo chỉ rình ăn quan, chẳng màng đến dân. Cô mải canh quan thì bạn cứ ăn dân.
animal-cat-hello = Hai viên quan đẹp quá ta.
animal-cat-cheer = Meo. Vồ được rồi.
animal-cat-sulk = Tôi nhường đó chứ.
animal-cat-muse = Quan ơi, lại đây…
animal-cat-beaten = Tôi chưa chơi hết sức đâu.

animal-dog = Chó Phú Quốc
animal-dog-home = Đảo Phú Quốc
animal-dog-story =
    Chú chó lưng xoáy canh ghe cá ngoài bãi.
    Tới giờ chưa mất con cá cơm nào.
animal-dog-habit = Chú chó canh năm ô bên mình rất kỹ. Bạn hãy tìm nước ăn ở các ô bên bạn và ở hai ô quan.
animal-dog-hello = Gâu! Bên này của tui.
animal-dog-cheer = Tha về được rồi!
animal-dog-sulk = Gừ. Vô bằng ngả nào vậy?
animal-dog-muse = Đừng hòng qua mặt tui.
animal-dog-beaten = Bạn thắng rồi. Làm bạn nha?

animal-buffalo = Trâu
animal-buffalo-home = Ruộng bậc thang Sa Pa
animal-buffalo-story =
    Thửa ruộng nào trên núi bác trâu cũng cày rồi.
    Bác chỉ mong bồ thóc lúc nào cũng đầy.
animal-buffalo-habit = Bác trâu thích dồn dân vào một ô thật đầy. Muốn ăn ô ấy, bạn hãy rải sao cho viên cuối rơi ngay trước ô trống cạnh nó.
animal-buffalo-hello = Năng nhặt thì chặt bị.
animal-buffalo-cheer = Được mùa rồi.
animal-buffalo-sulk = Ôi, thóc cả năm của tôi.
animal-buffalo-muse = Vun thêm tí nữa.
animal-buffalo-beaten = Thôi, còn vụ sau.

animal-crane = Sếu đầu đỏ
animal-crane-home = Đồng cỏ Tràm Chim
animal-crane-story =
    Mùa khô nào sếu cũng về múa giữa đồng cỏ.
    Đã bước là phải bước liền mấy bước.
animal-crane-habit = Sếu thích ăn liền mấy ô trong một lượt. Bạn hãy rải dân vào các ô trống, đừng để ô có dân và ô trống xen kẽ nhau.
animal-crane-hello = Mình múa một điệu nhé?
animal-crane-cheer = Một bước, hai bước, ba bước!
animal-crane-sulk = Ối, giẫm chân tôi rồi.
animal-crane-muse = Đầy, trống, đầy, trống…
animal-crane-beaten = Bạn múa khéo quá.

animal-douc = Voọc chà vá
animal-douc-home = Rừng Sơn Trà
animal-douc-story =
    Voọc đi tất đỏ, mặt mũi hiền khô.
    Nhưng chỗ nó chỉ thì chẳng bao giờ có sung chín.
animal-douc-habit = Voọc rất thích giăng bẫy. Thấy ô nào dễ ăn, bạn hãy xem nó ăn lại được gì rồi hẵng ăn.
animal-douc-hello = Cứ tự nhiên nhé. Thật mà.
animal-douc-cheer = Hí hí! Mắc bẫy rồi.
animal-douc-sulk = Ủa, đâu có tính vậy.
animal-douc-muse = Ấy chết, tôi để quên à?
animal-douc-beaten = Bạn biết tỏng mẹo của tôi rồi!

animal-elephant = Voi
animal-elephant-home = Buôn Đôn, Tây Nguyên
animal-elephant-story =
    Lối nào xuống sông voi cũng thuộc.
    Voi uống xong thì suối cũng gần cạn.
animal-elephant-habit = Voi tìm cách làm năm ô bên bạn trống hết, để bạn phải lấy dân đã ăn ra rải lại. Hãy giữ vài dân bên mình và rải từng ít một.
animal-elephant-hello = Nước đi nào ta cũng nhớ.
animal-elephant-cheer = Một hơi là cạn.
animal-elephant-sulk = Ta sẽ nhớ nước đi này đấy.
animal-elephant-muse = Bên ấy sắp cạn dân rồi kìa.
animal-elephant-beaten = Ván này ta sẽ nhớ mãi.

animal-saola = Sao la
animal-saola-home = Dãy Trường Sơn
animal-saola-story =
    Mấy ai từng được thấy sao la.
    Nàng đi qua rừng sương mà không lay một ngọn dương xỉ.
animal-saola-habit = Sao la rất ít khi đi sai, nhưng cũng có lúc tính sót. Bạn hãy sớm dẫn trước vài điểm, rồi kéo dài ván cờ.
animal-saola-hello = Ít ai tìm được tôi lắm.
animal-saola-cheer = Nhẹ nhàng thôi.
animal-saola-sulk = Bạn đi cũng êm đấy.
animal-saola-muse = Nghe sương rơi kìa.
animal-saola-beaten = Đừng chỉ ai chỗ tôi ở nhé.

animal-turtle = Cụ Rùa
animal-turtle-home = Hồ Gươm, Hà Nội
animal-turtle-story =
    Xưa cụ từng đòi lại gươm thần của nhà vua.
    Sáu trăm năm nay cụ chỉ ngẫm trò này.
animal-turtle-habit = Cụ Rùa chơi giỏi nhất: đã thấy cách thắng là cụ không bỏ lỡ. Bạn hãy đi trước, và thua ván nào thì bấm Xem lại ván ấy.
animal-turtle-hello = Ngồi xuống đây, cháu. Cứ thong thả.
animal-turtle-cheer = Có vay thì có trả.
animal-turtle-sulk = Chà. Cháu tinh mắt đấy.
animal-turtle-muse = Thế cờ này cụ gặp rồi.
animal-turtle-beaten = Cháu giỏi hơn cụ rồi!
