//! `pupils import` in a script.

use std::path::Path;

use tempfile::TempDir;

use crate::program::{Run, run_in};

const SCHOOL: &str = "Legal Surname,Legal Forename,Role,Reg\nQuill,Nora,Student,4M\n\
    Moss,Hedda,Teacher,4M\nTarn,Osric,Student,4P\nVell,Ida,Student,4M\n";

fn import(folder: &Path, text: &str, flags: &str) -> Run {
    run_in(folder, &format!("pupils import list.csv {flags}"), &[("list.csv", text)])
}

fn pupils(folder: &Path, class: &str) -> String {
    run_in(folder, &format!("pupils list --class {class}"), &[]).stdout
}

fn folder() -> TempDir {
    tempfile::tempdir().expect("a scratch folder")
}

#[test]
fn a_clear_list_is_imported_with_an_account_of_the_rows_left_out() {
    let folder = folder();
    let run = import(folder.path(), SCHOOL, "--class 4m");
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    for told in ["line 3, \"Hedda Moss\": a teacher", "in other classes: 1"] {
        assert!(run.stderr.contains(told), "{}", run.stderr);
    }
    assert_eq!(pupils(folder.path(), "4M"), "Ida Vell\nNora Quill\n");
}

#[test]
fn a_script_in_doubt_imports_nothing_and_is_told_the_flags_that_settle_it() {
    for (text, told, flags, expected) in [
        (SCHOOL, "--class-value", "--class-value 4P", "Osric Tarn\n"),
        (
            "Paris,Roy,Zoé\nLyon,Petit,Léo\n",
            "--last-name-column",
            "--name-column 3 --last-name-column 2",
            "Léo Petit\nZoé Roy\n",
        ),
        ("Emma\nEmma\n", "--keep-rows 2", "--keep-rows 2", "Emma\nEmma (2)\n"),
    ] {
        let folder = folder();
        let run = import(folder.path(), text, "--class 5B");
        assert_eq!(run.status, Some(1));
        assert!(run.stderr.contains("Unsure: ") && run.stderr.contains(told), "{}", run.stderr);
        assert_eq!(pupils(folder.path(), "5B"), "");
        assert_eq!(import(folder.path(), text, &format!("--class 5B {flags}")).status, Some(0));
        assert_eq!(pupils(folder.path(), "5B"), expected);
    }
}

#[test]
fn a_flag_that_names_nothing_is_refused_with_what_there_is() {
    for (flag, told) in [
        ("--name-column Vorname", "2 (Legal Forename)"),
        ("--class-value 6A", "4M and 4P"),
        ("--skip-rows 40", "line 40"),
    ] {
        let run = import(folder().path(), SCHOOL, &format!("--class 4M {flag}"));
        assert!(run.status == Some(1) && run.stderr.contains(told), "{}", run.stderr);
    }
}
