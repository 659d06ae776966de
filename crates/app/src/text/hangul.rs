//! Korean letters, which are typed one by one and written together in syllables.

/// These three are in Unicode's order, from which a syllable's code is reckoned.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
/// Two letters, and the one that they make.
const PAIRS: &str = "ㅗㅏㅘ ㅗㅐㅙ ㅗㅣㅚ ㅜㅓㅝ ㅜㅔㅞ ㅜㅣㅟ ㅡㅣㅢ \
    ㄱㅅㄳ ㄴㅈㄵ ㄴㅎㄶ ㄹㄱㄺ ㄹㅁㄻ ㄹㅂㄼ ㄹㅅㄽ ㄹㅌㄾ ㄹㅍㄿ ㄹㅎㅀ ㅂㅅㅄ";
const FIRST: usize = '가' as usize;
const VOWEL_COUNT: usize = 21;
/// Having no final counts as one.
const FINAL_COUNT: usize = 28;

fn pairs() -> impl Iterator<Item = [char; 3]> {
    PAIRS.split(' ').filter_map(|it| it.chars().collect::<Vec<_>>().try_into().ok())
}

fn paired(first: char, second: char) -> Option<char> {
    pairs().find(|pair| pair[..2] == [first, second]).map(|pair| pair[2])
}

fn syllable(initial: char, vowel: char, last: Option<char>) -> Option<char> {
    let place = |all: &str, letter| all.chars().position(|it| it == letter);
    let last = last.map_or(Some(0), |last| Some(place(FINALS, last)? + 1))?;
    let open = place(INITIALS, initial)? * VOWEL_COUNT + place(VOWELS, vowel)?;
    char::from_u32((FIRST + open * FINAL_COUNT + last) as u32)
}

fn parts(syllable: char) -> Option<(char, char, Option<char>)> {
    let code = (syllable as usize).checked_sub(FIRST)?;
    let (open, last) = (code / FINAL_COUNT, code % FINAL_COUNT);
    let last = last.checked_sub(1).and_then(|place| FINALS.chars().nth(place));
    Some((INITIALS.chars().nth(open / VOWEL_COUNT)?, VOWELS.chars().nth(open % VOWEL_COUNT)?, last))
}

/// What takes the place of `before` when `letter` is typed after it; none if the two stay apart.
pub(crate) fn joined(before: char, letter: char) -> Option<String> {
    let Some((initial, vowel, last)) = parts(before) else {
        return syllable(before, letter, None).map(String::from);
    };
    match (last, VOWELS.contains(letter)) {
        (None, true) => syllable(initial, paired(vowel, letter)?, None).map(String::from),
        (None, false) => syllable(initial, vowel, Some(letter)).map(String::from),
        (Some(last), false) => {
            syllable(initial, vowel, Some(paired(last, letter)?)).map(String::from)
        }
        // A vowel takes the consonant before it, to begin a syllable of its own.
        (Some(last), true) => {
            let pair = pairs().find(|pair| pair[2] == last);
            let (kept, taken) = pair.map_or((None, last), |pair| (Some(pair[0]), pair[1]));
            [syllable(initial, vowel, kept), syllable(taken, letter, None)].into_iter().collect()
        }
    }
}
