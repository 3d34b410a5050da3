#pragma once

#include "screen/context.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// One person's choice of a name: from a list of earlier ones, or letter by letter. Each has its
/// own cursor, so that several people can choose at once.
class NamePicker {
public:
    enum class Stage : std::uint8_t { listing, spelling, done };

    /// It draws in `area`, and begins on the name that the seat has.
    NamePicker(Context& context, Seat seat, std::vector<std::string> earlier, Rect area);

    Seat seat() const { return seat_; }
    Rect area() const { return area_; }
    Stage stage() const { return stage_; }
    /// The name that has been chosen, or typed so far. It is empty for no name.
    std::string name() const;
    const std::u32string& letters() const { return letters_; }

    void move(Point step);
    /// Takes the name or the letter under the cursor. It refuses a name that is `taken`.
    void pick(const std::vector<std::string>& taken);
    /// Takes the name as it has been spelt so far.
    void finish(const std::vector<std::string>& taken);
    /// Erases a letter, or else goes back to the list.
    void back();
    void set_letters(std::u32string letters);
    void type(char32_t letter) { set_letters(letters_ + letter); }
    /// Adds letters to a new name, which it begins if there is none.
    void add_letters(const std::u32string& letters);
    /// Puts the cursor on what is drawn in a cell, and returns whether anything is.
    bool point_at(Point cell);

    /// `badge` is the car that the person will drive.
    void draw(Canvas& canvas, CarId badge, const std::vector<std::string>& taken) const;

private:
    Rect body() const;
    /// The row of the list at the top of the body.
    int first_row() const;
    Rect key_area(Point key) const;
    char32_t letter_at(Point key) const;
    void draw_list(Canvas& canvas, const std::vector<std::string>& taken) const;
    void draw_board(Canvas& canvas) const;

    Context* context_;
    Seat seat_;
    /// The list has a row for a new name, one for no name, and then these.
    std::vector<std::string> earlier_;
    Rect area_;
    Stage stage_ = Stage::listing;
    int row_ = 0;
    Point key_;
    std::u32string letters_;
};

} // namespace rally86
