// The benchmark's Kalman filter on Eigen's fixed-size matrices. It trusts its caller, and checks no bounds.
#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <node_api.h>

template <int Rows, int Columns> using Matrix = Eigen::Matrix<double, Rows, Columns>;
template <int Rows, int Columns> using RowMajorMap = Eigen::Map<Eigen::Matrix<double, Rows, Columns, Eigen::RowMajor>>;

// filter(f, h, q, r, u, observations, x, p) takes row-major Float64Arrays, and updates x and p.
template <int N> static napi_value run_filter(napi_env env, napi_callback_info info) {
  constexpr int M = N / 2;
  size_t argument_count = 8, lengths[8];
  napi_value args[8];
  double *arrays[8];
  napi_get_cb_info(env, info, &argument_count, args, nullptr, nullptr);
  for (int i = 0; i < 8; i++)
    napi_get_typedarray_info(env, args[i], nullptr, &lengths[i], reinterpret_cast<void **>(&arrays[i]), nullptr, nullptr);
  const Matrix<N, N> f = RowMajorMap<N, N>(arrays[0]), q = RowMajorMap<N, N>(arrays[2]);
  const Matrix<M, N> h = RowMajorMap<M, N>(arrays[1]);
  const Matrix<M, M> r = RowMajorMap<M, M>(arrays[3]);
  const Matrix<N, 1> u(arrays[4]);
  Matrix<N, 1> x(arrays[6]);
  Matrix<N, N> p = RowMajorMap<N, N>(arrays[7]);
  for (size_t offset = 0; offset < lengths[5]; offset += M) {
    const Matrix<M, 1> z(arrays[5] + offset);
    const Matrix<N, 1> x_prior = f * x + u;
    const Matrix<N, N> p_prior = f * p * f.transpose() + q;
    const Matrix<M, N> hp = h * p_prior;
    const Matrix<M, M> s = hp * h.transpose() + r;
    const Matrix<M, N> gain_transposed = s.llt().solve(hp);
    x = x_prior + gain_transposed.transpose() * (z - h * x_prior);
    p = p_prior - gain_transposed.transpose() * hp;
  }
  Matrix<N, 1>::Map(arrays[6]) = x;
  RowMajorMap<N, N>{arrays[7]} = p;
  return nullptr;
}

template <int N> static void export_filter(napi_env env, napi_value exports) {
  napi_value function;
  napi_create_function(env, "filter", NAPI_AUTO_LENGTH, run_filter<N>, nullptr, &function);
  napi_set_element(env, exports, N, function);
}

template <int... Sizes> static void export_filters(napi_env env, napi_value exports) {
  (export_filter<Sizes>(env, exports), ...);
}

NAPI_MODULE_INIT() {
  export_filters<4, 6, 7, 10, 14, 24>(env, exports);
  return exports;
}
