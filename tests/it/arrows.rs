//! Which crate may use which, as ARCHITECTURE.md draws it.

use std::fs;
use std::path::{Path, PathBuf};

use toml::Table;

#[test]
fn crates_depend_only_where_the_arrows_point() {
    let arrows: [(&str, &[&str]); _] = [
        ("protocol", &[]),
        ("words", &[]),
        ("gradebook", &["protocol", "words"]),
        ("rules", &["gradebook", "protocol", "words"]),
        ("bots", &["protocol", "words"]),
        ("app", &["gradebook", "protocol", "words"]),
        ("client", &["app", "protocol", "words"]),
        ("web", &["app", "protocol"]),
        ("store", &["gradebook", "protocol", "rules", "words"]),
        ("server", &["bots", "gradebook", "protocol", "rules", "store"]),
    ];
    for (name, allowed) in arrows {
        let dependencies = dependencies(name);
        let ours: Vec<_> =
            dependencies.iter().filter_map(|name| name.strip_prefix("hangmind-")).collect();
        assert_eq!(ours, allowed, "{name}");
    }
}

#[test]
fn the_rules_can_neither_serialize_a_secret_nor_wait() {
    let dependencies = dependencies("rules");
    assert!(
        !dependencies.iter().any(|name| ["serde", "bincode", "tokio"].contains(&name.as_str()))
    );
}

#[test]
fn only_the_store_opens_the_data_folder() {
    const FILES: [&str; 8] = [
        "drafts.toml",
        "hangmind.db",
        "settings.toml",
        "ssh_host_key",
        "form-words",
        "lesson-words",
        "locks",
        "running",
    ];
    let root = manifest(".");
    for member in root["workspace"]["default-members"].as_array().unwrap() {
        let member = member.as_str().unwrap();
        let is_store = member == "store";
        assert_eq!(dependencies(member).contains(&"rusqlite".into()), is_store, "{member}");
        let source = source_without_tests(&folder(member).join("src"));
        for file in FILES {
            assert_eq!(source.contains(&format!("\"{file}\"")), is_store, "{file} in {member}");
        }
    }
}

fn source_without_tests(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return String::new();
    }
    if path.is_dir() {
        let entries = fs::read_dir(path).expect("a folder");
        return entries.map(|entry| source_without_tests(&entry.expect("a file").path())).collect();
    }
    let text = fs::read_to_string(path).expect("UTF-8");
    text.split("mod tests {").next().unwrap_or_default().to_owned()
}

fn folder(member: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(member)
}

fn manifest(member: &str) -> Table {
    let text = fs::read_to_string(folder(member).join("Cargo.toml")).expect("a manifest");
    text.parse().expect("TOML")
}

fn dependencies(member: &str) -> Vec<String> {
    manifest(member)["dependencies"].as_table().expect("a table").keys().cloned().collect()
}
