//! No bundled message shows a key, a token or a password in its `Debug`.

use std::collections::BTreeMap;

use wire_core::Wire;
use wire_core::normal::NormalForm;

use crate::CASES;

/// Each type's name and secret field, with the `Debug` of its empty value.
macro_rules! secrets {
    ($($feature:literal $module:ident { $($ty:ident . $field:ident),* })*) => {
        [$($(
            #[cfg(feature = $feature)]
            (stringify!($ty), stringify!($field), format!("{:?}", wire_messages::$module::$ty::empty())),
        )*)*]
    };
}

#[test]
fn every_secret_of_a_bundled_message_is_hidden_from_its_debug() {
    let known = secrets! {
        "demo" demo { Join.ticket, Login.password }
        "league" league { Register.proof, RegisterV0_8_13_26.proof, Registered.proof }
        "wildstar" wildstar {
            JoinChannel.password, SetChannelPassword.password, LogIn.game_token,
            Client025C.payload, Client038C.payload,
            JoinRealm.session_key, RealmAssigned.session_key, RealmChanged.session_key
        }
    };
    for (_, field, debug) in &known {
        assert!(debug.contains(&format!(" {field}: <secret>")), "{debug}");
    }

    // No other message has one.
    let mut declared = BTreeMap::<_, Vec<_>>::new();
    for layout in CASES.iter().map(|case| case.entry.layout) {
        let form = NormalForm::of(layout).unwrap();
        for node in form.root().walk().filter(|it| it.as_field().is_some_and(|it| it.secret)) {
            declared.entry(layout.name).or_default().push(node.path());
        }
    }
    assert_eq!(declared, known.map(|(ty, field, _)| (ty, vec![field.to_owned()])).into());
}
