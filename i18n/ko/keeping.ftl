error-no-game = 게임이 들어 있지 않아요
error-cut-short = 끝부분이 잘렸어요
notice-not-copied = 이 게임을 복사하지 못했어요: { $cause }.
notice-not-a-pack = 퍼즐 모음이 아니에요. 퍼즐 모음의 이름은 “.oaqz”로 끝나요.

backup-about = 그 파일에는 모두의 진행 상황, 설정, 게임이 들어 있어요. 불러오면 더해지기만 하니, 여기 있는 것은 사라지지 않아요.
backup-browser = 브라우저가 내 게임을 잊어버릴 수 있어요. 일주일 동안 오지 않으면 특히 그래요. 혹시 모르니 설정에서 진행 상황을 파일로 저장하고, 이 게임을 홈 화면에 추가하세요.
backup-added = 더한 게임: { $count }개.
backup-no-room = 이 기기에 저장하지 못한 게임: { $count }개. 파일에는 남아 있으니 파일을 지우지 마세요.
backup-nothing-new = 그 파일에는 새로운 진행 상황이나 게임이 없어서 아무것도 더하지 않았어요.
backup-not-one = 진행 상황 파일이 아니에요. “oanquan-backup.json”처럼 이 게임이 저장한 파일을 골라 주세요.
backup-too-large = 진행 상황 파일 하나에 담기에는 너무 많아요. 32 MiB, 게임 50,000개까지만 담을 수 있어요.
backup-not-saved = 파일을 저장하지 못했어요: { $cause }.

help-costs = 도움을 받는 것이라서, 이 게임은 이겨도 별을 하나만 받아요.
help-anyway = 네, 도와주세요

hint-costs-star = 이 퍼즐의 별을 못 받아요
hint-costs-level = 레벨이 내려가요
hint-costs-try = 틀린 것으로 쳐요

lesson-previous = 이전 단계
rules-earlier = 예전 내 규칙
past-delete = 지우기: { $name }
past-bring-back = 되살리기: { $name }
past-deleted = 지운 게임
past-deleted-about = 지운 게임은 적어도 30일 동안 여기에 남고, 되살릴 수 있어요.
