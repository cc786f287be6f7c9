//! How a declaration's names and a reference's map to each other.

use alloc::{format, string::String};

/// The schema's form of a snake-case name: `first_x` is `firstX`, and `self_` is `self`.
///
/// Each underscore stands for exactly one capital, so that the two forms map both ways.
pub fn camel_case(snake: &str) -> String {
    let mut parts = snake.trim_start_matches('_').split('_');
    let mut camel = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let mut letters = part.chars();
        camel.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        camel.extend(letters);
    }
    camel
}

/// The inverse of [`camel_case`]: an underscore for each capital.
pub fn snake_case(camel: &str) -> String {
    let mut snake = String::new();
    for letter in camel.chars() {
        if letter.is_ascii_uppercase() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

/// What to call the arm for a value that has no name: `Case7`, or `CaseMinus7`.
///
/// Where a selector states no `values`, each other arm for one value gives that value its name.
pub fn unnamed_arm(value: i128) -> String {
    format!("Case{value}").replace('-', "Minus")
}
