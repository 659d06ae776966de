//! Names the folder of the worksheet's messages, as the macro that embeds it does not tell cargo.

fn main() {
    println!("cargo::rerun-if-changed=../../i18n");
}
