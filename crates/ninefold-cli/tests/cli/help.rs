use crate::run::ninefold;

fn commands() -> Vec<String> {
    let help = ninefold(&["--help"], "").ok();
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let rows = listed.filter(|line| !line.starts_with("   "));
    let names = rows.map_while(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(String::from).collect()
}

#[test]
fn every_command_has_examples_and_a_section_of_the_manual() {
    let (commands, manual) = (commands(), ninefold(&["man"], "").ok());
    assert!(commands.len() > 15 && manual.contains(".TH ninefold 1"));
    assert!(ninefold(&["--help"], "").ok().contains("Examples:\n  ninefold "));
    for command in commands {
        let help = ninefold(&[&command, "--help"], "").ok();
        let examples = help.split_once("Examples:\n").expect(&command).1;
        assert!(examples.contains(&format!("ninefold {command}")), "{command}");
        assert!(manual.contains(&format!(".SH \"NINEFOLD {}\"", command.to_uppercase())));
    }
}

#[test]
fn every_shell_gets_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(ninefold(&["completions", shell], "").ok().contains("difficulty"), "{shell}");
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_flags_and_levels() {
    let script = ninefold(&["completions", "bash"], "").ok();
    for (typed, offered) in [("--diff", "--difficulty"), ("--difficulty ex", "expert extreme")] {
        let completing = r#"COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _ninefold ninefold "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
            echo "${COMPREPLY[*]}""#;
        let file = tempfile::NamedTempFile::new().unwrap();
        let words = format!("COMP_WORDS=(ninefold generate {typed})");
        std::fs::write(&file, [&script, &words, completing].join("\n")).unwrap();
        let run = std::process::Command::new("bash").arg(file.path()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&run.stdout).trim(), offered, "{run:?}");
    }
}
