// Locates a wheeled robot from its odometry and its ranges to three beacons: an extended Kalman filter.
// The nonlinear model is JavaScript arithmetic on typed arrays, and the matrix algebra is compiled.
import { add, createRandom, diag, eye, matmul, matrix, multiply, subtract, transpose, zeros } from "gemmsmith";
import { compile } from "gemmsmith/compile";
import { solve } from "gemmsmith/linalg";

const STEPS = 2000;
const DT = 0.1;
const SPEED = 1;
const TURN_RATE = 0.2;
const BEACONS = [
  [-8, 0],
  [8, 0],
  [0, 14],
];
// Standard deviations: of a step in the pose (x, y, heading), and of a range.
const POSE_NOISE = [0.02, 0.02, 0.01];
const RANGE_NOISE = 0.2;

const Q = diag(matrix(POSE_NOISE.map((deviation) => deviation ** 2)));
const R = multiply(eye(BEACONS.length), RANGE_NOISE ** 2);
const x = zeros([3]);
const P = multiply(eye(3), 0.01);
// The model's Jacobians, and the measured minus the predicted ranges. They are rewritten on every step.
const F = eye(3);
const H = zeros([BEACONS.length, 3]);
const innovation = zeros([BEACONS.length]);

// A compiled function reads the matrices that it captures on every call.
const updateEstimate = compile(() => {
  const predictedP = add(matmul(matmul(F, P), transpose(F)), Q);
  const HP = matmul(H, predictedP);
  const K = transpose(solve(add(matmul(HP, transpose(H)), R), HP, { assume: "positive-definite" }));
  add(x, matmul(K, innovation), { out: x });
  subtract(predictedP, matmul(K, HP), { out: P });
});

function advancePose(pose) {
  pose[0] += DT * SPEED * Math.cos(pose[2]);
  pose[1] += DT * SPEED * Math.sin(pose[2]);
  pose[2] += DT * TURN_RATE;
}

const getDistance = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);

const random = createRandom(1);
const truth = [0, 0, 0];
const deadReckoning = [0, 0, 0];
const meanSquares = { "dead reckoning's error": 0, "the filter's error": 0, "the error that the filter expects": 0 };

for (let step = 0; step < STEPS; step++) {
  const noise = random.normal([3 + BEACONS.length]).data;
  advancePose(truth);
  for (const [index, deviation] of POSE_NOISE.entries()) truth[index] += deviation * noise[index];
  advancePose(deadReckoning);

  const pose = x.data;
  F.data[2] = -DT * SPEED * Math.sin(pose[2]);
  F.data[5] = DT * SPEED * Math.cos(pose[2]);
  advancePose(pose);
  for (const [row, beacon] of BEACONS.entries()) {
    const range = getDistance(pose, beacon);
    H.data[3 * row] = (pose[0] - beacon[0]) / range;
    H.data[3 * row + 1] = (pose[1] - beacon[1]) / range;
    innovation.data[row] = getDistance(truth, beacon) + RANGE_NOISE * noise[3 + row] - range;
  }
  updateEstimate();

  meanSquares["dead reckoning's error"] += getDistance(deadReckoning, truth) ** 2 / STEPS;
  meanSquares["the filter's error"] += getDistance(pose, truth) ** 2 / STEPS;
  meanSquares["the error that the filter expects"] += (P.data[0] + P.data[4]) / STEPS;
}

for (const [name, meanSquare] of Object.entries(meanSquares))
  console.log(`${name}: ${Math.sqrt(meanSquare).toFixed(3)}`);
