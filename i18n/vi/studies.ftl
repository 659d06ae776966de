## A step's words are shown before the learner's move, and its “done” words after it.

study-glance = Nhìn là biết
study-glance-six = Cụ chẳng đếm từng viên đâu. 6 dân thì đi đúng nửa vòng, rải chiều nào cũng thế. Cháu nhìn hai ô có đánh dấu nhé.
study-glance-six-done = Đúng nửa vòng: cứ dóng thẳng qua giữa bàn là thấy ô viên cuối rơi vào.
study-glance-eleven = 11 dân thì dừng ngay trước ô vừa bốc. Ô ấy đang trống, thế là ăn được! Cháu rải ô có đánh dấu mà ăn 5 dân.
study-glance-eleven-done = 11 dân thì ăn ô ngay bên cạnh, ăn cả viên mình vừa rải vào đấy.
study-glance-twelve = 12 dân thì đi trọn một vòng, viên cuối về đúng ô cũ. Chưa rải, cháu đã thấy sẽ bốc tiếp ô nào chưa?
study-glance-twelve-done = Về ô cũ thì hết ô trống, nên cháu bốc tiếp ô bên cạnh. Mỗi lần bốc tiếp, cứ nhẩm như một nước mới.
study-glance-challenge = Đố cháu: chỉ có một nước thắng. Cháu biết 6 dân tới đâu, 11 dân tới đâu rồi. Ghép lại mà xem.
study-glance-challenge-done = 6 dân dừng ngay trước ô 11 dân, bốc tiếp đi một vòng là ăn quan bên cạnh. Cháu thắng, 36 với 32.

study-guarding = Giữ quan
study-guarding-threat = Ô 3 dân của cụ đang nhắm ô trống có đánh dấu, liền sau là quan. Cháu cứ thử mải ăn dân xem sao.
study-guarding-threat-done = Cháu ăn 3 dân, cụ ăn quan, thế là cụ hơn 12 điểm. Trước mỗi nước, nhớ xem dân của cụ rải tới đâu.
study-guarding-fill = Làm lại nhé. Cụ phải có ô trống ấy mới ăn được quan, vậy cháu thả một dân vào đó.
study-guarding-fill-done = Hết ô trống là hết ăn: cụ đành bốc viên ấy rải tiếp. Đó là cách giữ thứ nhất: lấp ô trống.
study-guarding-spoil = Lần này cháu không với tới ô trống. Nhưng ô có đánh dấu phải có đúng 3 dân mới ăn được quan. Cháu phá đi!
study-guarding-spoil-done = Thành 4 dân, cụ rải quá mất một ô. Đó là cách giữ thứ hai: thêm một dân vào ô đang nhắm quan.
study-guarding-challenge = Đố cháu: cụ lại nhắm quan rồi đấy. Tìm xem ô nào đang nhắm, rồi tìm nước thắng duy nhất.
study-guarding-challenge-done = Viên dân lẻ loi ấy mới đáng sợ, mà cháu thêm bạn cho nó rồi. Giờ hai bên đi hay nhất thì cháu hơn 6 điểm.

study-starving = Bỏ đói một hàng
study-starving-last = Hàng cụ còn mỗi viên có đánh dấu. Ít thật đấy, nhưng cháu ăn nó thì cụ phải lấy dân trong rổ ra rải lại.
study-starving-last-done = Cụ phải bỏ năm dân đã ăn trở lại bàn. Rồi cụ đi một nước, để hở mấy ô trống.
study-starving-harvest = Dân ở hai ô có đánh dấu vừa nãy còn nằm yên trong rổ cụ. Giờ cháu ăn liên hoàn cả hai đi.
study-starving-harvest-done = 4 điểm từ rổ cụ sang rổ cháu. Bỏ đói một hàng là để được thế đấy.
study-starving-feed = Ô có đánh dấu rải chiều nào cũng ăn được viên cuối của cụ. Nhưng có một chiều lại nuôi hàng cụ. Chọn chiều kia nhé.
study-starving-feed-done = Không viên nào rơi sang hàng cụ. Hai bên đi hay nhất thì chiều này cháu hơn 2 điểm, chiều kia kém 3 điểm.
study-starving-challenge = Đố cháu: chỉ có một nước thắng. Đừng để cụ còn viên nào mà rải.
study-starving-challenge-done = Cháu ăn 2 dân cuối mà không cho cụ viên nào, cụ đành rải lại. Giờ hai bên đi hay nhất thì cháu hơn 8 điểm.

study-ending = Lúc nào nên tàn ván
study-ending-now = Trước khi ăn quan cuối, hãy đếm cả rổ lẫn hàng của hai bên. Ăn xong mà hơn thì đừng chờ. Cháu thử xem.
study-ending-now-done = Cháu thắng, 36 với 31. Đi nước khác là cụ ăn được quan ấy ngay.
study-ending-later = Ăn quan bây giờ là cháu thua 10 điểm, vì hai ô có đánh dấu tính cho cụ. Ăn chúng trước, mà vẫn phải nhắm quan nhé.
study-ending-later-done = 10 dân suýt là của cụ giờ về tay cháu, mà quan vẫn còn đó.
study-ending-finish = Đếm lại nào. Hàng cụ gần sạch rồi, giờ mới là lúc. Cháu cho tàn ván đi.
study-ending-finish-done = Cháu thắng, 38 với 31. Vẫn quan ấy, chỉ chậm một lượt thôi!
study-ending-challenge = Đố cháu: quan cuối ăn được rồi đấy. Ăn ngay hay để sau? Đếm đi, rồi tìm nước thắng duy nhất.
study-ending-challenge-done = Ăn quan ngay thì thua 8 điểm. Cháu ăn 7 dân của cụ trước, mà quan vẫn trong tầm tay.

study-bait = Thả con săn sắt
study-bait-look = Ô nào bị cụ ăn thì thành ô trống. Vậy cháu cần ô trống ở đâu, cứ nhử cho cụ ăn ở đấy!
study-bait-offer = Ô có đánh dấu của cụ ăn được ô có đánh dấu của cháu. Đừng chạy, cứ thêm một dân cho mồi thật ngon.
study-bait-offer-done = Cụ không nhịn được, ăn luôn 4 dân. Nhưng cụ để lại một ô trống, lại còn rải sang hàng cháu một viên.
study-bait-collect = Ô trống có đánh dấu chính là chỗ đặt mồi. Cháu nhờ nó mà ăn quan đi.
study-bait-collect-done = Mất một ít mà ăn liên hoàn được 13 điểm: thả con săn sắt, bắt con cá rô! Cháu thắng, 41 với 28.
study-bait-challenge = Đố cháu: cháu ăn được 4 dân, nhưng nước thắng duy nhất lại chẳng ăn gì. Thả mồi nhử cụ xem nào.
study-bait-challenge-done = Cụ ăn 2 dân, hóa ra dọn ô trống cho cháu. Giờ viên cụ vừa rải sang hàng cháu ăn liên hoàn được tới tận quan.

study-waiting = Nước chờ
study-waiting-look = Ô 5 dân của cháu đang nhắm quan, nhưng vướng ô 2 dân của cụ. Cụ chỉ còn ô ấy, mà đến lượt thì không được bỏ.
study-waiting-wait = Vậy thì chờ! Cháu đi nước nhỏ này: không ăn gì, không cho cụ gì, mà ô 5 dân vẫn nguyên.
study-waiting-wait-done = Cụ muốn ngồi yên mà vẫn phải đi. Rải chiều nào thì cụ cũng tự tay mở ô trống.
study-waiting-take = Ô có đánh dấu trống rồi đấy. Cháu ăn quan đi.
study-waiting-take-done = Cháu thắng, 38 với 31. Khi cụ đi nước nào cũng dở, cháu cứ để cụ đi.
study-waiting-challenge = Đố cháu: chỉ có một nước thắng, mà là nước chờ. Cứ nhắm sẵn vào quan, còn lại để cụ tự làm.
study-waiting-challenge-done = Cháu không ăn 2 dân ấy, nên cụ phải bốc chúng đi, để hở ô trống. Giờ ô đầy của cháu ăn được quan rồi.

study-opening = Nước mở đầu hay nhất
study-opening-best = Bí quyết cuối của cụ: nước mở đầu hay nhất đã tìm ra rồi. Chọn một ô có đánh dấu, rải về phía ô quan gần nó hơn.
study-opening-best-done = Cháu được 6 dân. Từ đây hai bên đều đi hay nhất thì cháu thắng đúng 12 điểm.
study-opening-others = Hai bên đi hay nhất thì vẫn hai ô ấy mà rải chiều kia chỉ thắng 2 điểm. Ô giữa thì thắng có 1 điểm.
study-opening-greedy = Ô đầu hàng rải dọc hàng cháu thì đi hay nhất cũng chỉ hòa. Rải chiều kia thì ăn được quan. Cháu thử đi, rồi xem cụ nhé.
study-opening-greedy-done = Cháu được 11 điểm, nhưng ô giữa của cụ ăn nốt quan kia. Tàn ván luôn, cháu thua 24 điểm.
study-opening-challenge = Đố cháu: lần này cụ đi trước, mà lại tham ăn quan ở đầu bên kia. Tìm nước phạt cụ nặng nhất đi!
study-opening-challenge-done = Ô giữa, rải về phía quan còn lại. Cháu thắng 46 với 22, và học hết bí quyết của cụ rồi!
