//! Users' text in a page, and the frame around every page.

/// Every file of a site has these words, so that a later run knows which it may replace.
pub(crate) const MARK: &str = "Written by wire docs";

/// Text that stays text, between tags or in a quoted attribute.
pub(super) fn escape(text: impl AsRef<str>) -> String {
    let mut html = String::new();
    _ = pulldown_cmark_escape::escape_html(&mut html, text.as_ref());
    html
}

/// A link to another page, which the script keeps at the picked version.
pub(super) fn link(path: &str, text: &str) -> String {
    format!("<a href=\"{path}\" data-page=\"{path}\">{}</a>", escape(text))
}

/// A table, whose rows are HTML. On a narrow screen the cells of each row flow like text.
pub(super) fn table(headings: &[&str], rows: impl IntoIterator<Item = String>) -> String {
    let (headings, rows) = (headings.join("<th>"), String::from_iter(rows));
    format!("<table>\n<thead><tr><th>{headings}<tbody>\n{rows}</table>\n")
}

/// A whole page. `root` is the way from it to the site's top folder; `bar` and `main` are HTML.
pub(super) fn page(title: &str, root: &str, bar: &str, main: &str) -> String {
    // A page of several layouts waits for the script to hide all but one, which is three times as quick.
    let blocking = if main.contains("<h2>") { " blocking=\"render\"" } else { "" };
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="{MARK}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="stylesheet" href="{root}site.css">
<script defer{blocking} src="{root}site.js"></script>
</head>
<body>
<header>{bar}</header>
<main>
<p id="notice" role="status" hidden></p>
{main}</main>
</body>
</html>
"#,
        title = escape(title)
    )
}
