#pragma once

#include "screen/list_cursor.hpp"

namespace rally86 {

/// Every file of the tracks folders that the editor can show, broken maps included.
class OpenScreen final : public Screen {
public:
    OpenScreen(Context& context, std::function<void(const Path&)> chosen);

    Shortcuts shortcuts() override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void choose();

    std::function<void(const Path&)> chosen_;
    std::vector<SharedEntry> entries_;
    ListCursor cursor_{{2, 3, 32, 23}};
};

} // namespace rally86
