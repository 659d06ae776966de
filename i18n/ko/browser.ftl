copy-by-hand = 복사하지 못했어요. 이 글을 직접 복사하세요:
error-browser-blocks = 이 브라우저가 저장을 막고 있어요
error-browser-full = 이 브라우저의 저장 공간이 가득 찼어요
crash-message = 문제가 생겨서 게임이 멈췄어요. 저장한 것은 그대로 있어요.
crash-reload = 게임 다시 열기
