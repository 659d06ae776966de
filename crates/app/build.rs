//! Names what the macros embed, which they do not tell cargo, and gives the Windows program its icon.

fn main() {
    println!("cargo::rerun-if-changed=../../i18n");
    println!("cargo::rerun-if-changed=../../assets");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon("../../assets/icons/icon.ico");
        resources.set("ProductName", "Ô Ăn Quan").set("FileDescription", "Ô Ăn Quan");
        // A type-check from another system has no resource compiler, and needs none.
        if let Err(error) = resources.compile_for("oanquan") {
            println!("cargo::warning=the program will have no icon: {error}");
        }
    }
}
