//! Finds the key that types a letter of another alphabet, so that shortcuts work on any layout.

/// For each layout, some of its letters, and what the same keys type on a US keyboard.
const LAYOUTS: [(&str, &str); 4] = [
    // Russian, and the letters that Ukrainian and Belarusian put in place of some of its own.
    ("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    ("іїєў", "s]'o"),
    // Greek.
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    // Korean.
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwertyuiopasdfghjklzxcvbnm"),
];

/// Returns what the key of this letter types on a US keyboard, whichever case the letter is in.
/// Any other character is returned as it is.
pub fn us_key(letter: char) -> char {
    let small = letter.to_lowercase().next().unwrap_or(letter);
    let mut pairs = LAYOUTS.iter().flat_map(|(own, us)| own.chars().zip(us.chars()));
    pairs.find(|&(own, _)| own == small).map_or(letter, |(_, us)| us)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_has_one_key_and_other_characters_are_left_alone() {
        for (own, us) in LAYOUTS {
            assert_eq!(own.chars().map(us_key).collect::<String>(), us);
        }
        assert_eq!(['й', 'Й', 'с', 'щ', 'Σ', 'ㅂ'].map(us_key), ['q', 'q', 'c', 'o', 's', 'q']);
        assert_eq!(['Q', '?', 'é', '天'].map(us_key), ['Q', '?', 'é', '天']);
    }
}
