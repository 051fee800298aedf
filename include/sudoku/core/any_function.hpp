#ifndef SUDOKU_CORE_ANY_FUNCTION_HPP
#define SUDOKU_CORE_ANY_FUNCTION_HPP

#include <sudoku/core/config.hpp>

// Type erasure, so that code which calls a user's function is compiled once and not for each. It is
// std::function_ref, but with a base class in place of void*, which constant evaluation forbids.
SUDOKU_BEGIN_DETAIL

/// Any function with this signature. Take it by reference.
template <class Signature>
struct any_function;

template <class Result, class... Arguments>
struct any_function<Result(Arguments...)> {
    using signature = Result(Arguments...);

    Result (*call)(const any_function&, Arguments...);

    constexpr Result operator()(Arguments... arguments) const { return call(*this, arguments...); }
};

/// A `Function`, or a reference to one, behind a `Base` that is or derives from an `any_function`.
/// Make it as `{base, function}`, where the base's `call` is `run`.
template <class Base, class Function, class Signature = typename Base::signature>
struct erased;

template <class Base, class Function, class Result, class... Arguments>
struct erased<Base, Function, Result(Arguments...)> : Base {
    Function function;

    /// A type that derives from this one names itself, for GCC 11 casts only to the whole object.
    template <class Whole = erased>
    static constexpr Result run(const any_function<Result(Arguments...)>& base,
                                Arguments... arguments) {
        return static_cast<const Whole&>(base).function(arguments...);
    }
};

/// The function must outlive what this gives.
template <class Signature, class Function>
constexpr erased<any_function<Signature>, const Function&> erase(const Function& function) {
    return {{erased<any_function<Signature>, const Function&>::template run<>}, function};
}

SUDOKU_END

#endif
