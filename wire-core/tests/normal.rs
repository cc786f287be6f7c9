//! The normal form of a layout: its nodes, paths, offsets and sources.

use wire_core::layout::{self, Field, Layout, Operation, Shape, Store};
use wire_core::normal::{Amount, Cases, Code, Kind, Layer, Leaf, Node, NormalForm, Sugar};
use wire_core::tree::{Tree, View};
use wire_core::{Derived, Wire};

#[derive(Wire)]
struct Route {
    #[wire(u8)]
    stops: Derived,
    #[wire(u8, when = u1)]
    pace: Option<u8>,
    #[wire(count = stops)]
    flags: Vec<Flags>,
    #[wire(count = stops, pass(far = flags[].far, left = stops - 1))]
    steps: Vec<Step>,
    order: Order,
}

#[derive(Wire)]
struct Flags {
    #[wire(u2)]
    far: u8,
}

#[derive(Wire)]
#[wire(given(far, left))]
struct Step {
    #[wire(u16, when = far, equals = [1, 3])]
    long: Option<u16>,
    #[wire(size = left - 2)]
    note: Vec<u8>,
}

#[derive(Wire)]
#[wire(select = u3)]
enum Order {
    #[wire(case = 2)]
    Attack {
        #[wire(u8, secret)]
        target: u8,
    },
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

/// The outermost node with this path.
fn at<'a>(form: &'a NormalForm<'a>, path: &str) -> Node<'a> {
    form.root().walk().find(|node| node.path() == path).unwrap()
}

#[test]
fn named_nodes_come_in_wire_order_with_their_paths() {
    let form = NormalForm::of(Route::LAYOUT).unwrap();
    let named = form.root().walk().filter(|node| node.name().is_some());
    assert_eq!(
        named.map(Node::path).collect::<Vec<_>>().join(" "),
        "stops pace flags flags[].far steps steps[].long steps[].note \
         order order.Attack order.Attack.target order.Other"
    );
    assert!(at(&form, "order.Attack.target").is_secret() && !at(&form, "order").is_secret());
    assert_eq!(at(&form, "flags[].far").location().line, Flags::LAYOUT.fields()[0].line);
}

#[test]
fn an_offset_is_known_until_a_size_varies() {
    let form = NormalForm::of(Route::LAYOUT).unwrap();
    let pace = at(&form, "pace");
    assert_eq!(
        [pace, pace.inner(), at(&form, "flags")].map(Node::offset),
        [Some(8), Some(9), None]
    );
    let form = NormalForm::of(Order::LAYOUT).unwrap();
    assert_eq!(at(&form, "Attack.target").offset(), Some(3));
}

#[test]
fn an_amount_is_followed_through_what_is_handed_down() {
    let form = NormalForm::of(Route::LAYOUT).unwrap();
    let size = at(&form, "steps[].note").source().unwrap();
    assert_eq!((size.node, size.peer), (at(&form, "stops"), None));
    assert_eq!(size.operations, [Operation::Minus(1), Operation::Minus(2)]);

    let flag = at(&form, "steps[].long").source().unwrap();
    let peer = flag.peer.unwrap();
    assert_eq!(flag.node, at(&form, "flags[].far"));
    assert_eq!((peer.earlier, peer.later), (at(&form, "flags"), at(&form, "steps")));

    let alone = NormalForm::of(Step::LAYOUT).unwrap();
    assert_eq!(at(&alone, "note").source(), None);
}

#[test]
fn an_option_is_a_choice_of_two() {
    let form = NormalForm::of(Route::LAYOUT).unwrap();
    let cases = |path| Vec::from_iter(at(&form, path).arms().map(|(cases, _)| cases.clone()));
    assert_eq!(cases("pace"), [Cases::Listed(vec![0]), Cases::Listed(vec![1])]);
    assert_eq!(cases("steps[].long"), [Cases::Other, Cases::Listed(vec![1, 3])]);
    let long = at(&form, "steps[].long");
    assert!(matches!(long.arm(2).unwrap().kind(), Kind::Leaf(Leaf::Nothing)));
    assert_eq!(long.arm(3), Some(long.content()));
}

#[test]
fn sugar_is_taken_apart_and_keeps_its_name() {
    #[derive(Wire)]
    struct Paper {
        #[wire(u3)]
        kind: u8,
        #[wire(blob = u32, aligned, counts_itself)]
        seal: Vec<u8>,
        #[wire(wide)]
        title: String,
    }
    let form = NormalForm::of(Paper::LAYOUT).unwrap();
    let (seal, title) = (at(&form, "seal"), at(&form, "title"));
    assert!(matches!(seal.kind(), Kind::Layer(Layer::Aligned)));
    assert_eq!((seal.inner().offset(), seal.inner().sugar()), (Some(8), Some(Sugar::Blob)));
    assert_eq!(seal.inner().source().unwrap().apply(10), 6);
    let count = title.kind().amount().and_then(Amount::prefix).unwrap();
    assert_eq!((count.code, title.sugar()), (Code::ShortOrLong, Some(Sugar::Wide)));
}

#[test]
fn a_layout_past_a_limit_or_with_a_dangling_name_is_refused() {
    let store = Store::new();
    let nested = |width, depth| {
        let wrap = |inner, _| {
            let fields = store.slice(&vec![Field::new("a", 0, Shape::Record(inner)); width]);
            store.keep(Layout::new("T", fields))
        };
        NormalForm::of((0..depth).fold(Flags::LAYOUT, wrap)).map(drop)
    };
    assert_eq!(nested(1, 200), Ok(()));
    for refused in [nested(1, 201), nested(2, 40)] {
        assert!(refused.unwrap_err().to_string().contains("past the limit"));
    }
    let fields =
        [Field::new("a", 0, Shape::Leaf(&layout::Leaf::Bytes(layout::Amount::Expr(0)), None))];
    assert!(NormalForm::of(&Layout::new("T", &fields)).is_err());
}

#[test]
fn a_union_on_the_bytes_that_remain_keeps_its_arms_in_a_tree() {
    let store = Store::new();
    let arms = [layout::Arm::new(&[1], Shape::Record(Flags::LAYOUT))];
    let fields = [Field::new("a", 0, store.union("U", Amount::Remaining, &arms))];
    let layout = Layout::new("T", &fields);
    let form = NormalForm::of(&layout).unwrap();
    let tree = Tree::of(form.root(), View::Fields);
    assert_eq!(tree[0].arm(1).unwrap().tree[0].labels.names, ["far"]);
}
