//! Doc comments as HTML. Their Markdown is drawn, and their HTML is shown as typed.

use pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag, TagEnd, html};

/// A whole doc comment.
pub(super) fn block(comment: &str) -> String {
    let mut page = String::new();
    html::push_html(&mut page, events(comment));
    page
}

/// One paragraph of a doc comment, without a tag around it.
pub(super) fn inline(text: &str) -> String {
    block(text).replace("<p>", "").replace("</p>\n", "")
}

/// Links and images keep their text alone, unless they lead to the web. An image is then a link, so
/// that a page fetches nothing.
fn events(comment: &str) -> impl Iterator<Item = Event<'_>> {
    // [`Item`] is rustdoc's link, and `[3]` is only brackets.
    let to_item =
        |link: BrokenLink<'_>| link.reference.starts_with('`').then(|| ("".into(), "".into()));
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let mut kept_links = Vec::new();
    let parser = Parser::new_with_broken_link_callback(comment, options, Some(to_item));
    parser.filter_map(move |event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(
            Tag::Link { dest_url, title, id, .. } | Tag::Image { dest_url, title, id, .. },
        ) => {
            let is_web = dest_url.starts_with("https://") || dest_url.starts_with("http://");
            kept_links.push(is_web);
            let link = Tag::Link { link_type: LinkType::Inline, dest_url, title, id };
            is_web.then_some(Event::Start(link))
        }
        Event::End(TagEnd::Link | TagEnd::Image) => {
            kept_links.pop()?.then_some(Event::End(TagEnd::Link))
        }
        // The page's own headings are the larger ones.
        Event::Start(Tag::Heading { .. }) => Some(Event::Html("<h4>".into())),
        Event::End(TagEnd::Heading(_)) => Some(Event::Html("</h4>\n".into())),
        other => Some(other),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_emphasis_and_code_are_drawn() {
        let page = block("# Sides\n\n- *blue*\n- `red`");
        assert_eq!(
            page,
            "<h4>Sides</h4>\n<ul>\n<li><em>blue</em></li>\n<li><code>red</code></li>\n</ul>\n"
        );
    }

    #[test]
    fn only_a_link_to_the_web_stays_a_link() {
        assert_eq!(
            inline("[`Spot`], [it](crate::Spot), items[3]"),
            "<code>Spot</code>, it, items[3]"
        );
        assert_eq!(inline("[run](javascript:alert(1))"), "run");
        assert_eq!(
            inline("![map](https://example.com/a)"),
            r#"<a href="https://example.com/a">map</a>"#
        );
    }

    #[test]
    fn html_is_shown_as_typed() {
        assert_eq!(inline("a Vec<u8>"), "a Vec&lt;u8&gt;");
        assert_eq!(block("<script>x</script>"), "&lt;script&gt;x&lt;/script&gt;");
    }
}
