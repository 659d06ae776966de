//! Long jobs say what they are doing, even before their first step ends.

use std::io::{BufRead, BufReader};

use crate::common::program;

/// Each of these would run for a minute or more, and is ended after its first line.
#[test]
fn a_long_job_reports_with_no_terminal_and_no_finished_step() {
    let directory = tempfile::tempdir().unwrap();
    let drags = "--rules ending=pits-empty";
    let jobs = [
        ("match baseline:20 baseline:20 --games 2 --threads 1".into(), "0 of 2 games"),
        (format!("census {drags} --games 1 --threads 1"), " of "),
        (format!("solve {drags} --memory 8 --side south --margin 1 --proof P"), "the strategy"),
    ];
    let children = jobs.each_ref().map(|(job, _)| {
        program(directory.path()).current_dir(&directory).args(job.split(' ')).spawn().unwrap()
    });
    let first_lines = children.map(|mut child| {
        let line = BufReader::new(child.stderr.take().unwrap()).lines().next();
        child.kill().unwrap();
        child.wait().unwrap();
        line.and_then(Result::ok).unwrap_or_default()
    });
    for ((job, expected), line) in jobs.iter().zip(first_lines) {
        assert!(line.contains(expected) && line.ends_with(" s)"), "{job}: {line}");
    }
}
