;; Calls a function of one pointer with some of the C stack taken. See deep-free.ts.
(module
  (import "python" "stack" (global $stack (mut i32)))
  (import "python" "bytes" (global $bytes i32))
  (import "python" "free" (func $free (param i32)))
  (func (export "free") (param $object i32)
    (global.set $stack (i32.sub (global.get $stack) (global.get $bytes)))
    (call $free (local.get $object))
    (global.set $stack (i32.add (global.get $stack) (global.get $bytes)))))
