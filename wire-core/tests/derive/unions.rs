//! Unions and their selectors.

use wire_core::{Derived, Wire};

use crate::harness::{travels_as, unreadable, unwritable};

#[derive(Wire, Debug, PartialEq)]
enum Reward {
    #[wire(case = 2)]
    Gold(#[wire(u9)] u16),
    #[wire(case = 0)]
    Nothing,
    #[wire(case = 5)]
    Items {
        #[wire(u3, count = u2)]
        ids: Vec<u8>,
        #[wire(u1)]
        bound: bool,
    },
}

#[derive(Wire, Debug, PartialEq)]
struct Loot {
    #[wire(u3)]
    kind: Derived,
    #[wire(u4)]
    between: u8,
    #[wire(select = kind)]
    reward: Reward,
}

#[test]
fn the_selector_comes_from_the_arm() {
    let loot = |reward| Loot { kind: Derived, between: 9, reward };
    travels_as(&loot(Reward::Gold(300)), &[(3, 2), (4, 9), (9, 300)]);
    travels_as(
        &loot(Reward::Items { ids: vec![6], bound: true }),
        &[(3, 5), (4, 9), (2, 1), (3, 6), (1, 1)],
    );
    assert_eq!(Loot::empty().reward, Reward::Nothing);
}

#[test]
fn a_selector_with_no_arm_is_an_error() {
    assert_eq!(
        unreadable::<Loot>(&[(3, 1), (4, 0)]),
        "Loot.reward at bit 7: unknown selector 1: no arm has it"
    );
}

#[test]
fn an_error_inside_an_arm_names_the_arm() {
    let loot = Loot { reward: Reward::Items { ids: vec![0, 8], bound: false }, ..Loot::empty() };
    assert_eq!(unwritable(&loot), "Loot.reward.Items.ids[1] at bit 12: 8 does not fit u3");
    assert_eq!(
        unreadable::<Loot>(&[(3, 2), (5, 0)]),
        "Loot.reward.Gold.gold at bit 7: read past the end: needs 9 bits, has 1"
    );
}

#[test]
fn a_plain_selector_is_checked() {
    #[derive(Wire, Debug, PartialEq)]
    struct Stated {
        #[wire(u3)]
        kind: u8,
        #[wire(select = kind)]
        reward: Reward,
    }

    travels_as(&Stated { kind: 2, reward: Reward::Gold(1) }, &[(3, 2), (9, 1)]);
    assert_eq!(
        unwritable(&Stated { kind: 0, reward: Reward::Gold(1) }),
        "Stated.reward at bit 3: its selector is 2, but what governs it says 0"
    );
}

#[test]
fn each_item_of_a_list_has_its_own_prefix() {
    #[derive(Wire, Debug, PartialEq)]
    struct Rewards(#[wire(count = u5, select = u3)] Vec<Reward>);

    travels_as(&Rewards(vec![Reward::Nothing, Reward::Gold(7)]), &[(5, 2), (3, 0), (3, 2), (9, 7)]);
}

#[derive(Wire, Debug, PartialEq)]
#[wire(select = i4)]
enum Step {
    #[wire(case = -1)]
    Back,
    #[wire(case = [1, 2])]
    Forward(#[wire(selector)] i8, #[wire(u4)] u8),
    #[wire(default)]
    Other(#[wire(selector)] i8),
}

#[test]
fn arms_for_several_selectors_keep_which() {
    travels_as(&Step::Back, &[(4, 0xf)]);
    travels_as(&Step::Forward(2, 9), &[(4, 2), (4, 9)]);
    travels_as(&Step::Other(-8), &[(4, 8)]);
    assert_eq!(Step::empty(), Step::Other(0));
}

#[test]
fn a_kept_selector_must_pick_its_own_arm() {
    let wrong = |case| {
        format!("Step at bit 4: the arm keeps selector {case}, which does not pick that arm")
    };
    assert_eq!(unwritable(&Step::Forward(3, 0)), wrong(3));
    assert_eq!(unwritable(&Step::Other(-1)), wrong(-1));
    assert_eq!(unwritable(&Step::Other(8)), "Step at bit 0: 8 does not fit i4");
}

#[test]
fn a_box_travels_as_the_struct_or_union_that_it_holds() {
    #[derive(Wire, Debug, PartialEq)]
    struct Map(#[wire(u5)] u8);

    #[derive(Wire, Debug, PartialEq)]
    enum Scene {
        #[wire(case = 2)]
        Loaded(Box<Map>),
    }

    #[derive(Wire, Debug, PartialEq)]
    struct Holder {
        #[wire(u3)]
        kind: Derived,
        #[wire(select = kind)]
        scene: Box<Scene>,
        #[wire(when = u1)]
        spare: Option<Box<Map>>,
    }

    let scene = Box::new(Scene::Loaded(Box::new(Map(9))));
    let holder = Holder { kind: Derived, scene, spare: Some(Box::new(Map(17))) };
    travels_as(&holder, &[(3, 2), (5, 9), (1, 1), (5, 17)]);
    assert_eq!(Box::<Map>::decode(&[7]), Ok(Box::new(Map(7))));
}
