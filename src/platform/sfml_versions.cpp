#include "platform/sfml_versions.hpp"

#include "core/message.hpp"
#include "files/disk.hpp"

#include <fmt/format.h>

#define RALLY86_SFML (SFML_VERSION_MAJOR * 100 + SFML_VERSION_MINOR)

namespace rally86 {

namespace {

constexpr const char* window_title = "Rally & Track";

#if RALLY86_SFML >= 300
constexpr auto upright_wheel = sf::Mouse::Wheel::Vertical;
#else
constexpr auto upright_wheel = sf::Mouse::VerticalWheel;
#endif

sf::Vector2u vector_of(Size size) {
    return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

#if RALLY86_SFML >= 206
Key key_of(sf::Keyboard::Scancode code) {
    using Scan = sf::Keyboard::Scan;
    /// Keys that follow each other in both lists.
    struct Run {
        sf::Keyboard::Scancode first;
        Key key;
        int length = 1;
    };
    // clang-format off
    static constexpr auto runs = std::to_array<Run>({
        {Scan::A, Key::a, 26}, {Scan::Num1, Key::digit1, 9}, {Scan::Num0, Key::digit0},
        {Scan::F1, Key::f1, 12}, {Scan::Numpad1, Key::numpad1, 9}, {Scan::Numpad0, Key::numpad0},
        {Scan::Grave, Key::grave}, {Scan::Hyphen, Key::minus}, {Scan::Equal, Key::equal},
        {Scan::LBracket, Key::left_bracket}, {Scan::RBracket, Key::right_bracket},
        {Scan::Backslash, Key::backslash}, {Scan::Semicolon, Key::semicolon},
        {Scan::Apostrophe, Key::apostrophe}, {Scan::Comma, Key::comma},
        {Scan::Period, Key::period}, {Scan::Slash, Key::slash}, {Scan::Space, Key::space},
        {Scan::NumpadPlus, Key::numpad_plus}, {Scan::NumpadMinus, Key::numpad_minus},
        {Scan::NumpadMultiply, Key::numpad_times}, {Scan::NumpadDivide, Key::numpad_divide},
        {Scan::NumpadDecimal, Key::numpad_period}, {Scan::NumpadEnter, Key::numpad_enter},
        {Scan::Enter, Key::enter}, {Scan::Escape, Key::escape}, {Scan::Backspace, Key::backspace},
        {Scan::Tab, Key::tab}, {Scan::Insert, Key::insert}, {Scan::Delete, Key::del},
        {Scan::Home, Key::home}, {Scan::End, Key::end},
        {Scan::PageUp, Key::page_up}, {Scan::PageDown, Key::page_down},
        {Scan::Left, Key::left}, {Scan::Right, Key::right},
        {Scan::Up, Key::up}, {Scan::Down, Key::down},
        {Scan::LShift, Key::left_shift}, {Scan::RShift, Key::right_shift},
        {Scan::LControl, Key::left_ctrl}, {Scan::RControl, Key::right_ctrl},
        {Scan::LAlt, Key::left_alt}, {Scan::RAlt, Key::right_alt},
        {Scan::LSystem, Key::left_system}, {Scan::RSystem, Key::right_system}});
    // clang-format on
    for (const Run& run : runs) {
        const int offset = static_cast<int>(code) - static_cast<int>(run.first);
        if (offset >= 0 && offset < run.length) {
            return run.key + offset;
        }
    }
    return Key::none;
}
#endif

MouseSignal button_signal(sf::Mouse::Button button, bool down, Point at) {
    if (button == sf::Mouse::Button::Left) {
        return {down ? MouseAction::left_down : MouseAction::left_up, at};
    }
    if (button == sf::Mouse::Button::Right) {
        return {down ? MouseAction::right_down : MouseAction::right_up, at};
    }
    return {MouseAction::move, at};
}

/// A touchpad also reports sideways scrolling, and scrolling by zero.
MouseSignal wheel_signal(sf::Mouse::Wheel wheel, float delta, Point at) {
    if (wheel != upright_wheel || delta == 0) {
        return {MouseAction::move, at};
    }
    return {delta > 0 ? MouseAction::wheel_up : MouseAction::wheel_down, at};
}

/// A failure here means that the graphics driver or the memory has given out.
void require(bool done) {
    if (!done) {
        throw Failure{"window.failed"};
    }
}

const std::uint8_t* bytes_of(const Grid<Rgba>& pixels) {
    return &pixels.values().front().red;
}

} // namespace

bool sfml_has_scancodes() {
    return RALLY86_SFML >= 206;
}

KeyboardLayout sfml_keyboard_layout() {
    KeyboardLayout layout;
#if RALLY86_SFML >= 206
    for (int number = 0; number <= static_cast<int>(sf::Keyboard::Scan::Slash); ++number) {
        const auto code = static_cast<sf::Keyboard::Scancode>(number);
        if (const sf::String name = sf::Keyboard::getDescription(code); name.getSize() == 1) {
            layout.set(key_of(code), name[0]);
        }
    }
#endif
    return layout;
}

#if RALLY86_SFML >= 300

void create_window(sf::RenderWindow& window, Size size) {
    window.create(sf::VideoMode{vector_of(size)}, window_title);
}

void set_icon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize(), icon.getPixelsPtr());
}

sf::WindowHandle handle_of(const sf::Window& window) {
    return window.getNativeHandle();
}

void create_texture(sf::Texture& texture, Size size) {
    require(texture.resize(vector_of(size)));
}

void create_texture(sf::RenderTexture& texture, Size size) {
    require(texture.resize(vector_of(size)));
}

bool sound_device_opened(std::string_view /*complaints*/) {
    return sf::PlaybackDevice::getDevice().has_value();
}

// SFML 3 asks for samples just as the device needs them, so a short chunk is safe.
StereoStream::StereoStream(Filler fill) : fill_(std::move(fill)) {
    constexpr std::size_t chunk_frames = 256;
    samples_.resize(chunk_frames * channel_count);
    initialize(channel_count, sample_rate,
               {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight});
    setSpatializationEnabled(false);
}

std::string png_of(const Grid<Rgba>& pixels) {
    const auto bytes = sf::Image{vector_of(pixels.size()), bytes_of(pixels)}.saveToMemory("png");
    require(bytes.has_value());
    return {bytes->begin(), bytes->end()};
}

void read_events(sf::Window& window, const EventSink& sink) {
    using Event = sf::Event;
    const auto at = [](const auto& event) { return Point{event.position.x, event.position.y}; };
    window.handleEvents(
        [&](const Event::Closed&) { sink.closed(); },
        [&](const Event::Resized&) { sink.resized(); },
        [&](const Event::FocusLost&) { sink.signal(FocusSignal{false}); },
        [&](const Event::FocusGained&) { sink.signal(FocusSignal{true}); },
        [&](const Event::TextEntered& event) { sink.signal(TextSignal{event.unicode}); },
        [&](const Event::KeyPressed& event) {
            sink.signal(KeySignal{key_of(event.scancode), true});
        },
        [&](const Event::KeyReleased& event) {
            sink.signal(KeySignal{key_of(event.scancode), false});
        },
        [&](const Event::MouseMoved& event) {
            sink.signal(MouseSignal{MouseAction::move, at(event)});
        },
        [&](const Event::MouseButtonPressed& event) {
            sink.signal(button_signal(event.button, true, at(event)));
        },
        [&](const Event::MouseButtonReleased& event) {
            sink.signal(button_signal(event.button, false, at(event)));
        },
        [&](const Event::MouseWheelScrolled& event) {
            sink.signal(wheel_signal(event.wheel, event.delta, at(event)));
        });
}

#else

void create_window(sf::RenderWindow& window, Size size) {
    window.create(sf::VideoMode{vector_of(size).x, vector_of(size).y}, window_title);
}

void set_icon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

sf::WindowHandle handle_of(const sf::Window& window) {
    return window.getSystemHandle();
}

void create_texture(sf::Texture& texture, Size size) {
    require(texture.create(vector_of(size).x, vector_of(size).y));
}

void create_texture(sf::RenderTexture& texture, Size size) {
    require(texture.create(vector_of(size).x, vector_of(size).y));
}

bool sound_device_opened(std::string_view complaints) {
    return complaints.empty();
}

// SFML 2 queues three chunks, and looks every 10 ms for those that have been played. OpenAL takes
// about 1024 frames at a time, and twice that after a hold-up. Shorter chunks run dry under load.
StereoStream::StereoStream(Filler fill) : fill_(std::move(fill)) {
    constexpr std::size_t chunk_frames = 1024;
    samples_.resize(chunk_frames * channel_count);
    initialize(channel_count, sample_rate);
}

std::string png_of(const Grid<Rgba>& pixels) {
    sf::Image image;
    image.create(vector_of(pixels.size()).x, vector_of(pixels.size()).y, bytes_of(pixels));
#if RALLY86_SFML >= 206
    std::vector<sf::Uint8> bytes;
    require(image.saveToMemory(bytes, "png"));
    return {bytes.begin(), bytes.end()};
#else
    // 2.5 encodes only into a file, so it gets a fresh folder that is nobody else's.
    const Path folder = unused_path(std::filesystem::temp_directory_path() /
                                    fmt::format("rally86-{}", process_id()));
    require(std::filesystem::create_directory(folder));
    const bool saved = image.saveToFile(to_utf8(folder / "image.png"));
    std::string bytes = saved ? read_file(folder / "image.png", 64 * mebibyte) : "";
    std::filesystem::remove_all(folder);
    require(saved);
    return bytes;
#endif
}

void read_events(sf::Window& window, const EventSink& sink) {
    using Event = sf::Event;
    for (Event event{}; window.pollEvent(event);) {
        switch (event.type) {
        case Event::Closed: sink.closed(); break;
        case Event::Resized: sink.resized(); break;
        case Event::LostFocus:
        case Event::GainedFocus: sink.signal(FocusSignal{event.type == Event::GainedFocus}); break;
        case Event::TextEntered: sink.signal(TextSignal{event.text.unicode}); break;
#if RALLY86_SFML >= 206
        case Event::KeyPressed:
        case Event::KeyReleased:
            sink.signal(KeySignal{key_of(event.key.scancode), event.type == Event::KeyPressed});
            break;
#else
        case Event::KeyPressed: sink.signal(KeySignal{Key::none, true}); break;
#endif
        case Event::MouseMoved:
            sink.signal(MouseSignal{MouseAction::move, {event.mouseMove.x, event.mouseMove.y}});
            break;
        case Event::MouseButtonPressed:
        case Event::MouseButtonReleased:
            sink.signal(button_signal(event.mouseButton.button,
                                      event.type == Event::MouseButtonPressed,
                                      {event.mouseButton.x, event.mouseButton.y}));
            break;
        case Event::MouseWheelScrolled:
            sink.signal(wheel_signal(event.mouseWheelScroll.wheel, event.mouseWheelScroll.delta,
                                     {event.mouseWheelScroll.x, event.mouseWheelScroll.y}));
            break;
        default: break;
        }
    }
}

#endif

} // namespace rally86
