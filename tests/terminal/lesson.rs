//! A teacher's window, a projector and a pupil.

use crate::window::Window;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";

fn address(host: &mut Window) -> String {
    let contents = host.sees("hangmind join 127.0.0.1:").contents();
    contents.split_whitespace().find(|word| word.starts_with("127.")).expect("an address").into()
}

#[test]
fn a_teacher_follows_a_race_sets_its_pace_and_removes_a_rude_name() {
    let host =
        "host --words words.txt --preset classroom --pace owner --spectate --bind 127.0.0.1:0";
    let mut teacher = Window::hangmind(host);
    let address = address(&mut teacher);
    let mut projector = Window::hangmind(&format!("watch {address}"));
    let [mut owl, mut rude] = ["Owl", "Rude"].map(|name| {
        let mut pupil = Window::hangmind(&format!("join {address} --name {name}"));
        pupil.sees("Host will start");
        pupil
    });
    teacher.press("\r").sees("round 1").press("b").sees("Secret: piano").sees("Rude idle");
    for (letter, left) in [("x", 7), ("y", 6), ("z", 5)] {
        owl.sees("your turn").press(letter).sees(&format!("Misses left: {left}"));
    }
    teacher.sees("Owl stuck").press("b");
    teacher.waits_for("the cover", |it| !it.contents().contains("piano"));

    projector.sees("Rude");
    teacher.press("\x1b").sees("Run the room");
    teacher.press("2").sees("Players").press("6").sees("Rude").press("2");
    teacher.sees("Remove from the room").press("3").sees("No, they stay").press("2");
    teacher.sees("Rude (removed)");
    rude.sees("removed you");
    projector.sees("Someone was removed");
    assert!(!projector.contents().contains("Rude"), "{}", projector.contents());

    teacher.press("2").sees("Let them back in").press("1");
    projector.sees("Rude away");
    owl.press("\rpiano\r");
    projector.sees("The word was piano");
}

#[test]
fn the_form_remembers_the_word_file() {
    let mut window = Window::shell(r#""$0" --no-discovery; "$0""#);
    window.sees("My words").press("11").sees("Words").press(&DOWN.repeat(3)).press("\r");
    window.sees("words.txt").press(&UP.repeat(2)).press("\r").sees("Use these words").press("\r");
    window.sees("words (1 word)").press(UP).press("\r").sees("Your turn").press("\x03");
    window.sees("Continue").press("31").sees("Open the room").sees("words (1 word)");
}
