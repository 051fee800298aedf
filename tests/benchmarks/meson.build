# Ratios are quoted at -O2 with no -march, whatever the build type.
measured = ['optimization=2', 'debug=false']

google_benchmark = dependency('benchmark', required: false)
if google_benchmark.found()
  foreach name : ['validate', 'variants']
    benchmark(name,
      executable(name + '_benchmark', name + '.cpp',
        dependencies: [test_dep, google_benchmark],
        override_options: measured,
        build_by_default: false,
      ),
      timeout: 600,
    )
  endforeach
endif

foreach name : ['stack', 'search', 'diagnosis']
  benchmark(name,
    executable(name + '_benchmark', name + '.cpp',
      dependencies: [test_dep, dependency('threads')],
      override_options: measured,
      build_by_default: false,
    ),
    timeout: 0,
  )
endforeach

foreach name : ['command', 'records', 'distinct_and_jobs', 'compile_time', 'constexpr_limits', 'proofs', 'arm']
  benchmark(name, python,
    args: files(name + '.py'),
    env: script_environment,
    depends: sudoku_check,
    timeout: 0,
  )
endforeach
