naming-field = Tên
naming-empty = Bạn hãy gõ tên trước nhé.
naming-too-long = Tên không thể dài hơn được nữa.
naming-not-shown = Có chữ trò chơi không hiện được, nhưng chữ đó vẫn được giữ trong tên.
naming-keyboards = Bảng chữ khác
naming-capitals = Chữ hoa
naming-space = Dấu cách
naming-erase = Xóa một chữ
