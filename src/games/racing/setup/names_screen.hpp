#pragma once

#include "games/racing/setup/name_picker.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// Everyone at this machine picks or spells a name at the same time, each with their own gamepad or
/// keys. It closes when all have done so.
class NamesScreen final : public Screen {
public:
    /// There must be at least one person. `then` runs when it has closed, unless by going back.
    NamesScreen(Context& context, People people, Callback then = [] {});

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void point(const MouseSignal& mouse) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"names"}; }
    std::optional<TextField> text_field() const override;
    void set_text(std::string_view text) override;
    std::vector<Seat> seats_for_gamepads() const override;
    void suspend() override { leave(); }
    /// A name that has been spelt is kept, even if its owner has not said that it is done.
    void leave() override;

private:
    bool take_from_gamepad(const Press& press);
    bool take_from_keyboard(const Press& press);
    /// The first person who is not done, for whom keys that belong to nobody work.
    NamePicker& next_picker();
    /// The index of the person who is typing at the keyboard, if anyone is.
    std::optional<int> typist() const;
    /// Gives typed or pasted letters to whoever is typing, or else begins the next new name.
    void add_letters(const std::u32string& letters);
    void pick(NamePicker& picker, Device device);
    /// The names that the others have settled on.
    std::vector<std::string> taken_from(const NamePicker& picker) const;

    People people_;
    Callback then_;
    /// A boost key has picked in this tick, so the letter that it also sends is not typed.
    bool has_just_picked_ = false;
    std::vector<NamePicker> pickers_;
    std::optional<Seat> at_keyboard_;
};

/// Gives a seat a name, and takes that from any other seat.
void set_name(Settings& settings, Seat seat, const std::string& name);

/// The row that opens that screen.
MenuItem names_item(Context& context, People people);

} // namespace rally86
