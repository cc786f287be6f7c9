//! Random trees, against tables that have them and tables that have only their widths.

use fastrand::Rng;
use serde_json::{Value, json};
use wire_core::{Direction, interpreter::Interpreter, layout::Store};
use wire_facts::{Declaration, Report, Table, compare, parse_tree};

use crate::{Format, assert_nothing_is_hidden, read_differently};

#[derive(Clone, Debug)]
enum Node {
    Field(u32),
    Text(char),
    Array {
        count: usize,
        element: Vec<Node>,
    },
    /// With an arm, or none, for each value from 0.
    Union {
        selector: usize,
        arms: Vec<Option<Vec<Node>>>,
    },
}

fn sequence(depth: usize, random: &mut Rng) -> Vec<Node> {
    let mut nodes = Vec::new();
    for _ in 0..random.usize(0..3 + 2 * depth) {
        nodes.push(node(&nodes, depth, random));
    }
    nodes
}

/// Every selector is narrow enough for a table to have probed all its values.
fn node(earlier: &[Node], depth: usize, random: &mut Rng) -> Node {
    let fields = (0..earlier.len()).filter(|&index| matches!(earlier[index], Node::Field(_)));
    match (random.u8(..8), random.choice(fields.collect::<Vec<_>>()).filter(|_| depth > 0)) {
        (0, _) => Node::Text(if random.bool() { 'w' } else { 'n' }),
        (1 | 2, Some(count)) => Node::Array {
            count,
            element: [vec![Node::Field(2)], sequence(depth - 1, random)].concat(),
        },
        (3 | 4, Some(selector)) => {
            let arms = (0..random.usize(1..4))
                .map(|_| (random.u8(..4) > 0).then(|| sequence(depth - 1, random)));
            Node::Union { selector, arms: arms.collect() }
        }
        _ => Node::Field(random.u32(1..4)),
    }
}

fn mutate(nodes: &mut Vec<Node>, random: &mut Rng) {
    let at = random.usize(..=nodes.len());
    let (new, other) = (node(&nodes[..at], 1, random), random.usize(..=at));
    match (nodes.get_mut(at), random.u8(..8)) {
        (None, _) | (_, 0) => nodes.insert(at, new),
        (_, 1) => drop(nodes.remove(at)),
        (_, 2) => nodes.swap(at, other),
        (Some(Node::Array { count: link, .. } | Node::Union { selector: link, .. }), 3) => {
            *link = other
        }
        (Some(Node::Array { element, .. }), _) => mutate(element, random),
        (Some(Node::Union { arms, .. }), choice) => {
            let case = random.usize(..=arms.len());
            arms.resize(arms.len().max(case + 1), None);
            match &mut arms[case] {
                Some(arm) if choice > 4 => mutate(arm, random),
                arm => *arm = arm.is_none().then(Vec::new),
            }
        }
        (Some(old), _) => *old = new,
    }
}

fn text(nodes: &[Node]) -> String {
    let texts = nodes.iter().map(|node| match node {
        Node::Field(bits) => bits.to_string(),
        Node::Text(letter) => letter.to_string(),
        Node::Array { count, element } => format!("[{count}:{}]", text(element)),
        Node::Union { selector, arms } => {
            let arms = arms.iter().enumerate();
            let arms =
                arms.filter_map(|(case, arm)| Some(format!("{case}=({})", text(arm.as_ref()?))));
            format!("{{{selector}:{}}}", arms.collect::<Vec<_>>().join(","))
        }
    });
    texts.collect::<Vec<_>>().join(" ")
}

fn empty_path(nodes: &[Node]) -> Vec<u32> {
    let widths = nodes.iter().flat_map(|node| match node {
        Node::Field(bits) => vec![*bits],
        Node::Text(_) => vec![1, 7],
        Node::Array { .. } => Vec::new(),
        Node::Union { arms, .. } => empty_path(arms[0].as_deref().unwrap_or_default()),
    });
    widths.collect()
}

struct Facts {
    has_trees: bool,
}

impl Format for Facts {
    type Model = Vec<Node>;
    const TRIALS: u64 = 250;

    fn generate(&self, random: &mut Rng) -> Vec<Node> {
        sequence(2, random)
    }

    fn mutate(&self, model: &Vec<Node>, random: &mut Rng) -> Vec<Node> {
        let mut model = model.clone();
        mutate(&mut model, random);
        model
    }

    fn check(&self, reference: &Vec<Node>, declaration: &Vec<Node>) -> Option<Report> {
        let is_fixed = reference.iter().all(|node| matches!(node, Node::Field(_)));
        let side = json!({
            "kind": if is_fixed { "fixed" } else { "computed" },
            "widths": (!self.has_trees).then(|| empty_path(reference)),
            "tree": self.has_trees.then(|| text(reference)),
        });
        let row: Value = json!({"op": 1, "dir": "c2s", "c2s": side});
        let (table, store) = (Table::parse("facts.jsonl", &row.to_string()).ok()?, Store::new());
        let layout = parse_tree(&text(declaration), "M", &store).ok()?;
        Some(compare(&[Declaration { op: 1, dir: Direction::ToServer, layout }][..], &table))
    }

    fn differ(&self, a: &Vec<Node>, b: &Vec<Node>) -> bool {
        if !self.has_trees {
            return empty_path(a) != empty_path(b);
        }
        let store = Store::new();
        let layouts = [a, b].map(|nodes| parse_tree(&text(nodes), "M", &store).unwrap());
        read_differently(
            layouts,
            |_| true,
            |layout, value| Interpreter::new(layout).leaves(value).ok(),
        )
    }
}

#[test]
fn no_change_gets_past_a_table_of_trees() {
    assert_nothing_is_hidden(&Facts { has_trees: true }, false);
}

#[test]
fn no_change_of_the_empty_path_gets_past_a_table_without_trees() {
    assert_nothing_is_hidden(&Facts { has_trees: false }, true);
}

#[test]
fn the_oracle_tells_trees_apart_by_their_payloads() {
    let (facts, field) = (Facts { has_trees: true }, Node::Field);
    let array = |bits| vec![field(1), Node::Array { count: 0, element: vec![field(bits)] }];
    let union =
        vec![field(1), Node::Union { selector: 0, arms: vec![Some(vec![]), Some(vec![field(2)])] }];
    assert!(facts.differ(&array(2), &array(3)) && !facts.differ(&array(2), &union));
}
