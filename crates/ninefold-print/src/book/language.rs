//! The languages of a book's own words. Each is one file in `languages/`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use ninefold::RuleKind;

use crate::PrintError;

/// The code, the English name and the phrases of each language.
const LANGUAGES: [(&str, &str, &str); 7] = [
    ("en", "English", include_str!("../../languages/en.toml")),
    ("de", "German", include_str!("../../languages/de.toml")),
    ("fr", "French", include_str!("../../languages/fr.toml")),
    ("es", "Spanish", include_str!("../../languages/es.toml")),
    ("it", "Italian", include_str!("../../languages/it.toml")),
    ("pt", "Portuguese", include_str!("../../languages/pt.toml")),
    ("nl", "Dutch", include_str!("../../languages/nl.toml")),
];

/// Phrases by their keys, such as `level.easy`.
pub(super) type Phrases = BTreeMap<String, String>;

/// The language of a book's own words. It parses from a code, such as `de` or `pt-BR`, or from its
/// English name. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// Every language.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// Two letters, such as `de`.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// Its phrases, with `own` in place of those of the same keys.
    pub(super) fn phrases_with(self, own: &Phrases) -> Result<Phrases, PrintError> {
        let (english, mut phrases) = (Self::default().phrases(), self.phrases());
        for (key, text) in own {
            let refusal = |cause: String| PrintError::Phrase { key: key.clone(), cause };
            let usual =
                english.get(key).ok_or_else(|| refusal("a book has none by that key".into()))?;
            if let Some(name) = blanks(text).find(|&name| blanks(usual).all(|known| known != name))
            {
                return Err(refusal(format!("nothing fills {{{name}}}; its English is '{usual}'")));
            }
            phrases.insert(key.clone(), text.clone());
        }
        Ok(phrases)
    }

    pub(super) fn phrases(self) -> Phrases {
        let table = LANGUAGES[self.0].2.parse().expect("the tests read every language's file");
        let mut phrases = Phrases::new();
        flatten("", table, &mut phrases);
        if self == Self::default() {
            for kind in RuleKind::all() {
                phrases.insert(format!("rule.{kind}.title"), kind.title().into());
                phrases.insert(format!("rule.{kind}.text"), kind.sentence().into());
            }
        }
        phrases
    }
}

/// The names in braces in `text`.
pub(super) fn blanks(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

fn flatten(prefix: &str, table: toml::Table, phrases: &mut Phrases) {
    for (key, value) in table {
        match value {
            toml::Value::Table(table) => flatten(&format!("{prefix}{key}."), table, phrases),
            text => phrases.extend(text.as_str().map(|it| (format!("{prefix}{key}"), it.into()))),
        }
    }
}

impl FromStr for Language {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        let word = text.trim().split(['-', '_']).next().unwrap_or_default();
        let is_named = |&(code, name, _): &(&str, &str, &str)| {
            code.eq_ignore_ascii_case(word) || name.eq_ignore_ascii_case(word)
        };
        LANGUAGES.iter().position(is_named).map(Self).ok_or_else(|| PrintError::Language {
            name: text.into(),
            known: Self::all().map(Self::code).collect::<Vec<_>>().join(", "),
        })
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Font;
    use crate::text::Typesetter;

    #[test]
    fn every_language_has_every_phrase_with_its_blanks_and_can_be_set() {
        let (english, font) = (Language::default().phrases(), Font::default());
        for language in Language::all() {
            let phrases = language.phrases();
            for (key, usual) in &english {
                let text = phrases.get(key).unwrap_or_else(|| panic!("{language:?} lacks {key}"));
                let [own, usual] = [text, usual].map(|it| blanks(it).collect::<BTreeSet<_>>());
                assert!(own == usual && !text.is_empty(), "{key} in {language:?}");
                Typesetter::new(&font).paragraph(text, 1.0, f32::INFINITY).unwrap();
            }
            assert_eq!(phrases.len(), english.len(), "{language:?} has a phrase that is not used");
        }
    }
}
