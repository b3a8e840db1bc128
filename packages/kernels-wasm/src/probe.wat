;; Relaxed multiply-adds may round once or twice. `fuses` says whether all four that the kernels use round once.
;; With x = 1 + e, x*x - (1 + 2e) is e*e when fused, and 0 when the product is rounded first.
;; The values come in as parameters, so that no engine folds them by other rules than it computes with.
(module
  ;; Infinity less infinity is a NaN, whose sign bit only x86 sets. The other architectures have 32 vector registers.
  (func (export "has32Registers") (param $infinity f32) (result i32)
    (i32.ge_s (i32.reinterpret_f32 (f32.sub (local.get $infinity) (local.get $infinity))) (i32.const 0)))
  (func (export "fuses") (param $x32 f32) (param $y32 f32) (param $x64 f64) (param $y64 f64) (result i32)
    (local $x v128) (local $y v128) (local $fused v128)
    (local.set $x (f32x4.splat (local.get $x32)))
    (local.set $y (f32x4.splat (local.get $y32)))
    (local.set $fused (v128.and
      (f32x4.eq (f32x4.relaxed_madd (local.get $x) (local.get $x) (f32x4.neg (local.get $y)))
        (f32x4.splat (f32.const 0x1p-40)))
      (f32x4.eq (f32x4.relaxed_nmadd (local.get $x) (local.get $x) (local.get $y))
        (f32x4.splat (f32.const -0x1p-40)))))
    (local.set $x (f64x2.splat (local.get $x64)))
    (local.set $y (f64x2.splat (local.get $y64)))
    (i32x4.all_true (v128.and (local.get $fused) (v128.and
      (f64x2.eq (f64x2.relaxed_madd (local.get $x) (local.get $x) (f64x2.neg (local.get $y)))
        (f64x2.splat (f64.const 0x1p-80)))
      (f64x2.eq (f64x2.relaxed_nmadd (local.get $x) (local.get $x) (local.get $y))
        (f64x2.splat (f64.const -0x1p-80))))))))
