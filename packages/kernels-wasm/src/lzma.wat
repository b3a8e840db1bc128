;; An LZMA decoder, for streams with the default properties (lc 3, lp 0, pb 2). Every page downloads it: those on npm
;; are ten times its size, and inflate or Zstandard would make the kernels half as large again, or a fifth. In
;; JavaScript it would run before the JIT had compiled it, and delay the first product by tens of milliseconds.
;;
;; Memory starts as zeros, with the models: 16-bit probabilities of a 0, in units of 2^-11, less a half. By index:
;;   0 is match      64 is repeat   80 not latest   96 not second   112 not third   128 is long
;;   256 slots       512 low bits   768 aligned     1024 lengths    1536 repeats' lengths   2048 literals
(module
  (import "env" "memory" (memory 1))
  (global $input (mut i32) (i32.const 0))
  (global $range (mut i32) (i32.const -1))
  (global $code (mut i32) (i32.const 0))

  (func $shiftIn
    (global.set $code (i32.or (i32.shl (global.get $code) (i32.const 8)) (i32.load8_u (global.get $input))))
    (global.set $input (i32.add (global.get $input) (i32.const 1))))

  ;; The range keeps `bound` for a 0, and `rest` for a 1.
  (func $split (param $bound i32) (param $rest i32) (result i32) (local $bit i32)
    (local.set $bit (i32.ge_u (global.get $code) (local.get $bound)))
    (global.set $range (select (local.get $rest) (local.get $bound) (local.get $bit)))
    (global.set $code (i32.sub (global.get $code) (i32.mul (local.get $bit) (local.get $bound))))
    (if (i32.lt_u (global.get $range) (i32.const 0x1000000))
      (then (global.set $range (i32.shl (global.get $range) (i32.const 8))) (call $shiftIn)))
    (local.get $bit))

  (func $bit (param $model i32) (result i32) (local $p i32) (local $bound i32) (local $bit i32)
    (local.set $model (i32.shl (local.get $model) (i32.const 1)))
    (local.set $p (i32.add (i32.load16_s (local.get $model)) (i32.const 1024)))
    (local.set $bound (i32.mul (i32.shr_u (global.get $range) (i32.const 11)) (local.get $p)))
    (local.set $bit (call $split (local.get $bound) (i32.sub (global.get $range) (local.get $bound))))
    ;; A thirty-second of the way to the end that was seen, rounded towards where it was.
    (i32.store16 (local.get $model)
      (i32.add (i32.sub (local.get $p) (i32.const 1024))
        (i32.shr_s (i32.sub (select (i32.const 31) (i32.const 2048) (local.get $bit)) (local.get $p)) (i32.const 5))))
    (local.get $bit))

  (func $tree (param $root i32) (param $bits i32) (param $lowFirst i32) (result i32)
    (local $node i32) (local $count i32) (local $bit i32) (local $reversed i32)
    (local.set $node (i32.const 1))
    (loop $next
      (local.set $bit (call $bit (i32.add (local.get $root) (local.get $node))))
      (local.set $node (i32.or (i32.shl (local.get $node) (i32.const 1)) (local.get $bit)))
      (local.set $reversed (i32.or (local.get $reversed) (i32.shl (local.get $bit) (local.get $count))))
      (br_if $next (i32.lt_u (local.tee $count (i32.add (local.get $count) (i32.const 1))) (local.get $bits))))
    (select
      (local.get $reversed) (i32.xor (local.get $node) (i32.shl (i32.const 1) (local.get $bits))) (local.get $lowFirst)))

  ;; After a match, the byte that would have continued it guides the bits for as long as they agree with it.
  (func $literal (param $previous i32) (param $guide i32) (param $guided i32) (result i32)
    (local $node i32) (local $expected i32) (local $bit i32)
    (local.set $node (i32.const 1))
    (loop $next
      (local.set $expected (i32.and (i32.shr_u (local.get $guide) (i32.const 7)) (i32.const 1)))
      (local.set $bit (call $bit
        (i32.add
          (i32.add (i32.const 2048) (i32.mul (i32.shr_u (local.get $previous) (i32.const 5)) (i32.const 768)))
          (i32.add (i32.shl (local.get $guided) (i32.add (i32.const 8) (local.get $expected))) (local.get $node)))))
      (local.set $guided (i32.and (local.get $guided) (i32.eq (local.get $bit) (local.get $expected))))
      (local.set $guide (i32.shl (local.get $guide) (i32.const 1)))
      (local.set $node (i32.or (i32.shl (local.get $node) (i32.const 1)) (local.get $bit)))
      (br_if $next (i32.lt_u (local.get $node) (i32.const 256))))
    (local.get $node))

  (func $length (param $models i32) (param $phase i32) (result i32) (local $own i32)
    (local.set $own (i32.add (local.get $models) (i32.shl (i32.add (local.get $phase) (i32.const 1)) (i32.const 3))))
    (if (i32.eqz (call $bit (local.get $models)))
      (then (return (i32.add (i32.const 2) (call $tree (local.get $own) (i32.const 3) (i32.const 0))))))
    (if (result i32) (call $bit (i32.add (local.get $models) (i32.const 1)))
      (then (i32.add (i32.const 18) (call $tree (i32.add (local.get $models) (i32.const 256)) (i32.const 8) (i32.const 0))))
      (else (i32.add (i32.const 10) (call $tree (i32.add (local.get $own) (i32.const 32)) (i32.const 3) (i32.const 0))))))

  ;; Distances count from 0, for the byte before.
  (func $distance (param $length i32) (result i32) (local $slot i32) (local $bits i32) (local $base i32) (local $half i32)
    (local.set $length (select (local.get $length) (i32.const 5) (i32.lt_u (local.get $length) (i32.const 5))))
    (local.set $slot
      (call $tree (i32.shl (i32.add (local.get $length) (i32.const 2)) (i32.const 6)) (i32.const 6) (i32.const 0)))
    (if (i32.lt_u (local.get $slot) (i32.const 4)) (then (return (local.get $slot))))
    (local.set $bits (i32.sub (i32.shr_u (local.get $slot) (i32.const 1)) (i32.const 1)))
    (local.set $base (i32.shl (i32.or (i32.const 2) (i32.and (local.get $slot) (i32.const 1))) (local.get $bits)))
    (if (i32.lt_u (local.get $slot) (i32.const 14))
      (then (return (i32.add (local.get $base)
        (call $tree (i32.add (i32.const 512) (i32.sub (local.get $base) (local.get $slot))) (local.get $bits) (i32.const 1))))))
    (loop $direct
      (local.set $bits (i32.sub (local.get $bits) (i32.const 1)))
      (local.set $half (i32.shr_u (global.get $range) (i32.const 1)))
      (local.set $base (i32.add (local.get $base) (i32.shl (call $split (local.get $half) (local.get $half)) (local.get $bits))))
      (br_if $direct (i32.gt_u (local.get $bits) (i32.const 4))))
    (i32.add (local.get $base) (call $tree (i32.const 768) (i32.const 4) (i32.const 1))))

  ;; Fills memory from `at`, a multiple of 4 beyond the models, to `end`. The stream lies after that, without its header.
  (func (export "decode") (param $at i32) (param $end i32)
    (local $state i32) (local $phase i32) (local $context i32) (local $afterLiteral i32) (local $length i32)
    (local $latest i32) (local $second i32) (local $third i32) (local $fourth i32) (local $chosen i32) (local $before i32)
    (global.set $input (local.get $end))
    (call $shiftIn) (call $shiftIn) (call $shiftIn) (call $shiftIn) (call $shiftIn)
    (loop $packet
      (local.set $phase (i32.and (local.get $at) (i32.const 3)))
      (local.set $context (i32.add (i32.shl (local.get $state) (i32.const 2)) (local.get $phase)))
      (local.set $afterLiteral (i32.lt_u (local.get $state) (i32.const 7)))
      (local.set $before (i32.sub (local.get $at) (i32.const 1)))
      (if (call $bit (local.get $context))
        (then
          (block $measured
            (if (i32.eqz (call $bit (i32.add (i32.const 64) (local.get $state))))
              (then
                (local.set $length (call $length (i32.const 1024) (local.get $phase)))
                (local.set $fourth (local.get $third))
                (local.set $third (local.get $second))
                (local.set $second (local.get $latest))
                (local.set $latest (call $distance (local.get $length)))
                (local.set $state (select (i32.const 7) (i32.const 10) (local.get $afterLiteral)))
                (br $measured)))
            (if (call $bit (i32.add (i32.const 80) (local.get $state)))
              (then
                (local.set $chosen (local.get $second))
                (if (call $bit (i32.add (i32.const 96) (local.get $state)))
                  (then
                    (local.set $chosen (local.get $third))
                    (if (call $bit (i32.add (i32.const 112) (local.get $state)))
                      (then (local.set $chosen (local.get $fourth)) (local.set $fourth (local.get $third))))
                    (local.set $third (local.get $second))))
                (local.set $second (local.get $latest))
                (local.set $latest (local.get $chosen)))
              (else
                (if (i32.eqz (call $bit (i32.add (i32.const 128) (local.get $context))))
                  (then
                    (local.set $length (i32.const 1))
                    (local.set $state (select (i32.const 9) (i32.const 11) (local.get $afterLiteral)))
                    (br $measured)))))
            (local.set $length (call $length (i32.const 1536) (local.get $phase)))
            (local.set $state (select (i32.const 8) (i32.const 11) (local.get $afterLiteral))))
          (loop $copy
            (i32.store8 (local.get $at) (i32.load8_u (i32.sub (local.get $before) (local.get $latest))))
            (local.set $before (local.get $at))
            (local.set $at (i32.add (local.get $at) (i32.const 1)))
            (br_if $copy (local.tee $length (i32.sub (local.get $length) (i32.const 1))))))
        (else
          (i32.store8 (local.get $at)
            (call $literal
              (i32.load8_u (local.get $before))
              (i32.load8_u (i32.sub (local.get $before) (local.get $latest)))
              (i32.eqz (local.get $afterLiteral))))
          (local.set $at (i32.add (local.get $at) (i32.const 1)))
          (local.set $state
            (select
              (i32.const 0)
              (i32.sub (local.get $state) (select (i32.const 3) (i32.const 6) (i32.lt_u (local.get $state) (i32.const 10))))
              (i32.lt_u (local.get $state) (i32.const 4))))))
      (br_if $packet (i32.lt_u (local.get $at) (local.get $end))))))
