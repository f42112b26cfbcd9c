//! What `-o` does to the file that it names.

use crate::run::{Folder, SMALL, SMALL_SOLUTION};

#[test]
fn a_name_that_promises_another_format_draws_a_warning() {
    let folder = Folder::with(&[("p", SMALL), ("g", "p edge 2 1\ne 1 2\n")]);
    for (arguments, advice) in [
        ("solve p -o x.json", "add --format json"),
        ("rate p -o x.CSV", "add --format csv"),
        ("generate --seed 1 -o x.pdf", "`ninefold book`"),
        ("generate --seed 1 -o x.sdk", "`ninefold convert --format sdk`"),
        ("convert p -o x.sdk", "add --format sdk"),
        ("stats p -o x.json", "add --format json"),
        ("color g -k 2 -o x.json", "add --format json"),
        ("latin orthogonal 3 -o x.png", "`ninefold draw`"),
        ("census latin 3 -o x.csv", "no such format"),
    ] {
        let run = folder.ninefold(arguments);
        assert!(run.code == 0 && run.stderr.contains(advice), "{arguments}: {run:?}");
    }
    for arguments in ["solve p -o x.txt", "solve p -o x.json --format line", "solve p -o x.json"] {
        let is_warned = !folder.ninefold(arguments).stderr.is_empty();
        assert_eq!(is_warned, arguments.ends_with("json"), "{arguments}");
    }
    assert_eq!(folder.read("x.json").trim(), SMALL_SOLUTION);
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = Folder::with(&[("p", SMALL), ("kept", "kept")]);
    let mut permissions = folder.path("kept").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("kept"), permissions).unwrap();
    let run = folder.ninefold("solve p -o kept");
    assert!(run.code == 2 && run.stderr.contains("kept: it is read-only"), "{run:?}");
    assert_eq!(folder.read("kept"), "kept");
}

#[cfg(unix)]
#[test]
fn a_file_that_the_shell_opened_is_added_to() {
    for redirection in ["/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/3 3>>log"] {
        let folder = Folder::with(&[("p", SMALL), ("log", "earlier\n")]);
        folder.shell(&format!("$N solve p -o {redirection}")).ok();
        assert_eq!(folder.read("log"), format!("earlier\n{SMALL_SOLUTION}\n"), "{redirection}");
    }
    let folder = Folder::with(&[("p", SMALL)]);
    folder.shell("{ echo a; $N check p -o /dev/stdout; echo z; } >log").ok();
    assert_eq!(folder.read("log"), "a\nunique\nz\n");
    assert_eq!(folder.shell("$N check p -o >(cat); wait $!").ok(), "unique\n");
}

#[cfg(unix)]
#[test]
fn a_run_does_not_read_its_own_output() {
    let folder = Folder::with(&[("p", SMALL)]);
    let run = folder.shell("$N convert p >>p");
    assert!(run.code == 2 && run.stderr.contains("is also an input"), "{run:?}");
    assert_eq!(folder.read("p"), SMALL);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_outlast_the_file() {
    let folder = Folder::with(&[("p", SMALL)]);
    folder
        .shell("mkdir sub && ln -s answers sub/near && ln -s sub/near far && ln -s loop loop")
        .ok();
    folder.shell("umask 027 && $N check p -o far").ok();
    assert_eq!(folder.read("sub/answers"), "unique\n");
    assert!(folder.shell("ls -l sub/answers").ok().starts_with("-rw-r-----"));
    folder.shell("chmod 604 sub/answers && $N count p -o far && test -L far -a -L sub/near").ok();
    assert_eq!(folder.read("sub/answers"), "1\n");
    assert!(folder.shell("ls -l sub/answers").ok().starts_with("-rw----r--"));
    assert_eq!(folder.ninefold("check p -o loop").code, 2);
}

/// The program reads a named pipe, so it is at work for exactly as long as the script wishes.
#[cfg(unix)]
#[test]
fn a_signal_is_survived_if_it_is_ignored_and_otherwise_leaves_nothing_behind() {
    let script = |start: &str, signal: &str| {
        format!(
            "mkfifo in; {start} $N check in -o out 2>/dev/null & exec 3>in; echo {SMALL} >&3; \
             kill -{signal} $!; exec 3>&-; wait $!; echo $?; ls -A"
        )
    };
    let folder = Folder::with(&[("out", "earlier")]);
    assert_eq!(folder.shell(&script("nohup", "HUP")).ok(), "0\nin\nout\n");
    assert_eq!(folder.read("out"), "unique\n");
    for (signal, code) in [("TERM", 143), ("KILL", 137)] {
        let folder = Folder::with(&[("out", "earlier")]);
        assert_eq!(folder.shell(&script("", signal)).ok(), format!("{code}\nin\nout\n"));
        assert_eq!(folder.read("out"), "earlier");
    }
}

#[test]
fn a_formula_that_runs_out_of_time_replaces_nothing() {
    let folder = Folder::with(&[("empty", &"0 ".repeat(25 * 25)), ("out", "earlier")]);
    for format in ["cnf", "dimacs", "dot"] {
        let run =
            folder.ninefold(&format!("convert empty --format {format} --timeout 1e-9 -o out"));
        assert!(run.code == 3 && run.stderr.contains("the time ran out"), "{run:?}");
        assert_eq!(folder.read("out"), "earlier");
    }
}

/// The whole formula is over 60 MB, and the program may not hold half of that.
#[cfg(target_os = "linux")]
#[test]
fn a_formula_is_not_held_in_memory() {
    let folder = Folder::with(&[("empty", &"0 ".repeat(42 * 42))]);
    let bytes = folder.shell("ulimit -d 30000; $N convert empty --format cnf | wc -c").ok();
    assert!(bytes.trim().parse::<u64>().unwrap() > 60_000_000, "{bytes}");
}
