//! Bevy panics when the machine lacks a display or a graphics driver. A player needs a sentence.

// In both languages, because this happens before the settings are read.
const NO_DISPLAY: &str = "Teahouse needs a desktop, but no display could be opened.
茶馆需要桌面环境，但无法打开显示器。";
const NO_DRIVER: &str =
    "Teahouse needs a Vulkan, Metal or DirectX 12 graphics driver, but found none.
茶馆需要 Vulkan、Metal 或 DirectX 12 显卡驱动，但没有找到。";

pub fn explain_when_missing() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let sentence = match panic.payload_as_str().unwrap_or_default() {
            cause if cause.contains("event loop") => NO_DISPLAY,
            cause if cause.contains("find a GPU") => NO_DRIVER,
            _ => return usual(panic),
        };
        eprintln!("error: {sentence}");
        // There the program has no console.
        if cfg!(windows) {
            rfd::MessageDialog::new().set_title("Teahouse").set_description(sentence).show();
        }
        std::process::exit(1);
    }));
}
