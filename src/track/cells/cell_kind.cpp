#include "track/cells/cell_kind.hpp"

namespace rally86 {

namespace {

const CellType* search_for(char32_t written) {
    for (const CellType& type : cell_types) {
        if (contains(type.signs, written) || contains(type.other_spellings, written)) {
            return &type;
        }
    }
    return nullptr;
}

} // namespace

const CellType* type_of(char32_t written) {
    // Every cell of every map is looked up, and nearly all are ASCII.
    static const auto by_code = [] {
        std::array<const CellType*, 128> types{};
        for (char32_t code = 0; code < types.size(); ++code) {
            types[code] = search_for(code);
        }
        return types;
    }();
    return written < by_code.size() ? by_code[written] : search_for(written);
}

std::optional<char32_t> map_sign(char32_t written) {
    const CellType* type = type_of(written);
    if (type == nullptr) {
        return std::nullopt;
    }
    return contains(type->signs, written) ? written : type->signs.front();
}

std::optional<CellKind> kind_of(char32_t written) {
    const CellType* type = type_of(written);
    return type != nullptr ? std::optional{type->kind} : std::nullopt;
}

bool is_solid(char32_t written) {
    const CellType* type = type_of(written);
    return type != nullptr && type->surface == Surface::solid;
}

} // namespace rally86
