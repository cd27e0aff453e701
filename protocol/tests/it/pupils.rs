//! Full names, what a seat shows of them, and whom a typed name means.

use hangmind_protocol::{Class, FullName, Refusal};

fn class(names: &str) -> Class {
    let names = Vec::from_iter(names.split('/').map(|name| name.parse().unwrap()));
    Class::new("5B".parse().unwrap(), &names)
}

#[test]
fn the_first_name_is_known_from_a_comma_or_from_capitals() {
    for (typed, first, last) in [
        ("Nora Quill", "Nora", "Quill"),
        ("Garcia Lopez, Maria Fernanda", "Maria Fernanda", "Garcia Lopez"),
        ("DUPONT Marie", "Marie", "DUPONT"),
        ("Anne Marie LE GALL", "Anne Marie", "LE GALL"),
        ("NORA QUILL", "NORA", "QUILL"),
        ("AJ Brown", "AJ", "Brown"),
        ("John Smith III", "John", "Smith III"),
        ("John Smith, Jr.", "John", "Smith, Jr."),
        ("王小明", "王小明", ""),
    ] {
        let name: FullName = typed.parse().unwrap();
        assert_eq!((name.first(), name.last()), (first, last));
    }
}

#[test]
fn a_full_name_has_a_letter_and_at_most_80_characters() {
    assert!("é".repeat(80).parse::<FullName>().is_ok());
    assert_eq!("é".repeat(81).parse::<FullName>(), Err(Refusal::BadName { max: 80 }));
    assert_eq!(FullName::new(" ", ""), Err(Refusal::BadName { max: 80 }));
    assert_eq!("?1".parse::<FullName>(), Err(Refusal::UnfitName));
}

#[test]
fn a_seat_shows_as_much_of_the_last_name_as_tells_pupils_apart() {
    for (names, seats) in [
        ("Emma Martin/Léo Roy", "Emma/Léo"),
        ("Emma/Emma Martin/Emma Stone", "Emma/Emma M./Emma S."),
        ("Emma Martin/Emma Mathieu/Emma Moss", "Emma Mar./Emma Mat./Emma Mo."),
        ("Emma Lee/Emma Leeds/Emma Leo", "Emma Lee/Emma Leed./Emma Leo"),
        ("Emma Martin/Emma Martin (2)", "Emma Martin/Emma Martin (2)"),
        ("Mary Ann/Lee, Mary Ann", "Mary/Mary Ann L."),
        (
            "Garcia Lima, Maria Fernanda/Garcia Lopez, Maria Fernanda",
            "Maria Garcia Li./Maria Garcia Lo.",
        ),
        ("Oluwatobilobaoluwaseun Ade", "Oluwatobilobaoluwase"),
        (
            "Oluwatobilobaoluwaseun Ade/Oluwatobilobaoluwaseun Ayo",
            "Oluwatobilobaoluw A./Oluwatobilobaoluw 2",
        ),
    ] {
        let class = class(names);
        let shown = Vec::from_iter(class.pupils.iter().map(|pupil| &*pupil.seat_name));
        assert_eq!(shown.join("/"), seats);
        for pupil in &class.pupils {
            assert_eq!(class.find(&pupil.seat_name), Ok(Some(pupil)));
            assert_eq!(class.find(&pupil.name), Ok(Some(pupil)));
        }
    }
}

#[test]
fn a_typed_name_means_one_pupil_or_none() {
    let class = class("Emma Martin/Emma Stone/Ann Lim");
    let meant = |typed| class.find(typed).map(|found| found.map(|pupil| &*pupil.name));
    for typed in ["emma m", "Emma Mart.", "Martin, Emma", "martin emma"] {
        assert_eq!(meant(typed), Ok(Some("Emma Martin")), "{typed}");
    }
    for typed in ["Ann Li", "Anna", "Emma Z.", "Martin", ""] {
        assert_eq!(meant(typed), Ok(None), "{typed}");
    }
    assert_eq!(meant("Emma"), Err(Refusal::WhichPupil { name: "Emma".into() }));
}
