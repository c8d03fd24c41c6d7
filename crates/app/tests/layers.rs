//! No modules import each other in a circle.

use std::fs;
use std::path::Path;

fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| source_of(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn each_module_of_the_app_and_the_window_uses_only_those_above_it() {
    for folder in ["src", "../gui-macroquad/src"].map(Path::new) {
        let root = fs::read_to_string(folder.join("lib.rs")).unwrap();
        let declared = root
            .lines()
            .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
        let modules: Vec<_> = declared.map(|name| name.trim_end_matches(';')).collect();
        assert!(modules.len() >= 8);
        for (index, module) in modules.iter().enumerate() {
            let source = source_of(&folder.join(module));
            let code = source
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = path
                    .split(|letter: char| !letter.is_alphanumeric())
                    .next()
                    .unwrap();
                assert!(
                    modules[..=index].contains(&used),
                    "{module} uses crate::{path}"
                );
            }
        }
    }
}
