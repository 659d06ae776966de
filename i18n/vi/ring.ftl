ring-how-many = Mấy người chơi?
ring-seat = Chỗ số { $number }
ring-seats-about = Lần lượt từng người đi, theo chiều kim đồng hồ.
ring-guest = Khách
ring-strongest = Khi chơi ba hay bốn người, Cao thủ và Cụ Rùa chỉ giỏi ngang Sao la.
ring-no-forfeit = Khi chơi ba hay bốn người, không ai mất trắng vì thiếu dân. Khi đó tàn ván và đếm điểm.
ring-said-for-two = Những điều trang này nói về ai thắng và ván dài bao lâu là cho ván hai người.
ring-player = Người { $number }
ring-comma = { ", " }

ring-pit = { $name }, ô số { $number }
ring-quan-pit = { $name }, ô quan
ring-hint-way = Bốc ô có đánh dấu, rải theo mũi tên vàng.
ring-borrowed = { $name } vay { $dan } dân của { $lender }.
ring-refilled = { $name } hết dân, lấy 5 dân rải lại.
ring-scores = Điểm: { $scores }.

ring-quan-taken = Hết quan, tàn dân: các quan đều đã bị ăn.
ring-pits-empty = Các ô quan đều đã trống.
ring-shared-win = Đồng hạng nhất!
ring-first = Hạng nhất
ring-second = Hạng nhì
ring-third = Hạng ba
ring-fourth = Hạng tư
ring-ranked = { $place }: { $name }, { $points }

ring-howto-pictures = Hình vẽ là bàn cho hai người. Đông người hơn thì cách rải và cách ăn vẫn y như vậy.
ring-howto-board-stone = Mỗi người giữ một cạnh bàn. Mỗi ô nhỏ có { $dan } viên nhỏ gọi là dân. Mỗi góc là một ô quan, có một viên lớn gọi là quan.
ring-howto-board-heap = Mỗi người giữ một cạnh bàn. Mỗi ô nhỏ có { $dan } viên nhỏ gọi là dân. Mỗi góc là một ô quan, có { $worth } dân.
ring-howto-end-taken = Ăn hết các quan là tàn ván. Mỗi dân ăn được tính 1 điểm, mỗi quan tính { $worth } điểm.
ring-howto-end-empty = Các ô quan đều trống là tàn ván. Mỗi dân ăn được tính 1 điểm, mỗi quan tính { $worth } điểm.
ring-howto-end-heap = Các ô quan đều trống là tàn ván. Mỗi dân ăn được tính 1 điểm.
ring-detail-borrow = Nếu dân đã ăn không đủ để rải lại, bạn vay thêm của người có nhiều dân nhất, tàn ván thì trả.
ring-detail-ceiling = Cũng tàn ván khi cần rải lại mà mọi người gộp lại chưa đủ 5 dân, hoặc khi một người phải nợ quá 50 dân.

ring-terminal-help = Muốn chơi ba hay bốn người, hãy nêu hai hay ba đối thủ, như "new cat,dog,human".
ring-terminal-board = Rải sang phải thì hết dòng này sang dòng kế tiếp, hết dòng cuối thì quay về dòng đầu.

ring-opponents = mỗi chỗ còn lại cần một đối thủ: chơi ba người thì nêu hai, chơi bốn người thì nêu ba
ring-not-for-two = đây là ván ba hoặc bốn người, trong khi cần ván hai người
ring-needs-two = { $word } chỉ dùng được khi chơi hai người
ring-bad-position = thế cờ ba hay bốn người gồm bàn cờ, chỗ được đi, số quân mỗi người đã ăn và các số nợ, như { $example }
ring-bad-seat = chỗ được đi cần là số của một chỗ ngồi, không phải "{ $word }"
ring-bad-debts = mỗi chỗ cần một số nợ là số nguyên, không quá 50, và các số nợ cộng lại bằng 0
