#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace rally86 {

/// A list of at most `Capacity` values that never allocates, for what is made on every car turn.
template <typename T, std::size_t Capacity>
class ShortList {
public:
    /// Throws if the list is full.
    constexpr void push_back(const T& value) {
        values_.at(size_) = value;
        ++size_;
    }

    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr const T* begin() const { return values_.data(); }
    constexpr const T* end() const { return values_.data() + size_; }

private:
    std::array<T, Capacity> values_{};
    std::size_t size_ = 0;
};

} // namespace rally86
