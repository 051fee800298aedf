#ifndef SUDOKU_TESTS_FUZZ_HPP
#define SUDOKU_TESTS_FUZZ_HPP

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

inline void expect(bool holds, const char* property) {
    if (holds) return;
    std::fprintf(stderr, "broken property: %s\n", property);
    std::abort();
}

/// Hands out a fuzzer's input, and zeros after it.
class bytes {
public:
    bytes(const std::uint8_t* data, std::size_t size)
        : rest_(reinterpret_cast<const char*>(data), size) {}

    std::string_view text(std::size_t most = std::string_view::npos) {
        const std::string_view taken = rest_.substr(0, most);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    int byte() { return rest_.empty() ? 0 : static_cast<unsigned char>(text(1)[0]); }

    /// Usually from 0 to `usual`, and sometimes any int at all.
    int number(int usual) {
        const int first = byte();
        if (first < 250) return first % (usual + 1);
        std::uint32_t bits = 0;
        for (int count = 0; count < 4; ++count) {
            bits = bits << 8U | static_cast<std::uint32_t>(byte());
        }
        return static_cast<int>(bits);
    }

    bool empty() const { return rest_.empty(); }

private:
    std::string_view rest_;
};

#endif
