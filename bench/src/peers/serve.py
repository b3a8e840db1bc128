"""Reads operands, prints the Frobenius norm of an expression in them, then evaluates it again for each line of input."""
import json
import sys

import numpy
import scipy

expression, dtype, shapes = sys.argv[1:]
operands = [numpy.empty(shape, dtype) for shape in json.loads(shapes)]
for operand in operands:
    sys.stdin.buffer.readinto(operand.reshape(-1).view("uint8"))
evaluate = eval(f"lambda: {expression}")
print(numpy.linalg.norm(evaluate().astype(complex).ravel()), flush=True)
for _ in sys.stdin.buffer:
    evaluate()
    print(flush=True)
