//! Gives the Windows program its icon.

fn main() {
    println!("cargo::rerun-if-changed=icon");
    #[cfg(all(windows, feature = "desktop"))]
    embed_resource::compile_for("icon/teahouse.rc", ["teahouse"], embed_resource::NONE)
        .manifest_optional()
        .expect("the icon compiles");
}
