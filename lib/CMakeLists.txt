find_package(Boost 1.74 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(TBB REQUIRED)
# Debian has LAPACKE apart from OpenBLAS, and conda-forge inside it.
pkg_check_modules(KMR_LAPACKE QUIET lapacke)
# OpenBLAS is named first so that its LAPACK is the one that LAPACKE calls.
set(KMR_LAPACK_MODULES openblas)
if(KMR_LAPACKE_FOUND)
  list(APPEND KMR_LAPACK_MODULES lapacke)
endif()
set(KMR_LAPACK_MODULES ${KMR_LAPACK_MODULES} PARENT_SCOPE)
pkg_check_modules(KMR_LAPACK REQUIRED IMPORTED_TARGET ${KMR_LAPACK_MODULES})
find_path(LIBSVM_INCLUDE_DIR svm.h PATH_SUFFIXES libsvm REQUIRED)
find_library(LIBSVM_LIBRARY svm REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp linalg/*.cpp graph/*.cpp kernels/*.cpp methods/*.cpp evaluation/*.cpp)
add_library(kmr STATIC ${sources})
add_library(kmr::kmr ALIAS kmr)
target_compile_features(kmr PUBLIC cxx_std_20)
target_compile_definitions(kmr PUBLIC EIGEN_USE_BLAS)
target_include_directories(
  kmr PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(kmr SYSTEM PRIVATE ${LIBSVM_INCLUDE_DIR})
target_link_libraries(kmr PUBLIC Eigen3::Eigen
                      PRIVATE $<BUILD_INTERFACE:Boost::headers> fmt::fmt TBB::tbb PkgConfig::KMR_LAPACK ${LIBSVM_LIBRARY})
kmr_precompile(kmr)
set_source_files_properties(linalg/elementwise.cpp PROPERTIES COMPILE_OPTIONS -ffast-math SKIP_UNITY_BUILD_INCLUSION ON
                                                              SKIP_PRECOMPILE_HEADERS ON)

add_subdirectory(formats)
